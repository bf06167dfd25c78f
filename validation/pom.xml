<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-validation</artifactId>
  <description>Predictions held against measurements.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal.fit
      internal.layout
      internal.learn
      internal.recorded
      internal.probe
      internal.replay
      internal.scale
      internal.tune
    </ballast.exports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
    </dependency>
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
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-scenarios</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-mpi</artifactId>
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
