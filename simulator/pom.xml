<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-simulator</artifactId>
  <description>Domains, expressions, partitions, schedules, the engines and the analysis.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal
      internal.analysis
      internal.engine
      internal.expression
      internal.limit
      internal.machine
      internal.partition
      internal.plugin
      internal.process
      internal.replay
      internal.schedule
    </ballast.exports>
  </properties>

  <dependencies>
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
      <artifactId>commons-text</artifactId>
    </dependency>
  </dependencies>
</project>
