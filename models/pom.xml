<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-models</artifactId>
  <description>All that is known of particular models, with a package for each.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal.registry
      internal.pack
      internal.pack.coupled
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
      <artifactId>ballast-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The models' partitioners pass the same contract tests as the others. Those are not built if tests are not. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.ballastsim</groupId>
          <artifactId>ballast-partitioners</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
