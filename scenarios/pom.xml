<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-scenarios</artifactId>
  <description>Scenarios as typed variants and prepared runs, the studies, and the examples.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal.spec
      internal.run
      internal.simulation
      internal.range
      internal.advice to report, cli
      internal.catalogue to report, cli
      internal.quality to report, cli
      internal.search to validation, report, cli
      internal.alternatives to cli
      internal.document to validation, cli
      internal.init
    </ballast.exports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-simulator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-partitioners</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-patterns</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-models</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
  </dependencies>
</project>
