<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-mpi</artifactId>
  <description>The replay over real MPI: a schedule in, a timeline out.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal.job to validation, cli
      internal.rank to validation, report, cli
      internal.library to cli
      internal.record to cli
    </ballast.exports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-simulator</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
    </dependency>
  </dependencies>
</project>
