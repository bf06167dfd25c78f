<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ballastsim</groupId>
    <artifactId>ballast</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ballast-examples</artifactId>
  <description>Puts the sources of plugin/, which is a project of its own, through this build's checks.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- Like any plug-in, it needs to declare only ballast-scenarios. -->
    <mdep.analyze.skip>true</mdep.analyze.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ballastsim</groupId>
      <artifactId>ballast-scenarios</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>plugin/src/main/java</sourceDirectory>
    <testSourceDirectory>plugin/src/test/java</testSourceDirectory>
    <resources>
      <resource>
        <directory>plugin/src/main/resources</directory>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>plugin/src/**/*.java</include>
              </includes>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
