<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-partitioners</artifactId>
  <description>Cells to ranks, and ranks to nodes, by methods that belong to no one model.</description>

  <properties>
    <!-- The internal packages that other modules may use. ArchitectureTest holds them to this. -->
    <ballast.exports>
      internal.balance to models, scenarios, validation
      internal.form to models, scenarios, validation, cli
      internal.placement to scenarios, cli
      internal.registry to scenarios
      internal.tiling to models, scenarios
      internal.tuned to models, scenarios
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
