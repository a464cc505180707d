<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sixphase</groupId>
    <artifactId>sixphase</artifactId>
    <version>1.0.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>sixphase-solutions</artifactId>
  <description>The exercises, solved, under the same visible tests. Private.</description>

  <dependencies>
    <dependency>
      <groupId>sixphase</groupId>
      <artifactId>sixphase-contracts</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sixphase</groupId>
      <artifactId>sixphase-scenarios</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>../exercises/src/test/java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- JaCoCo cannot match metered classes to their files. The audit runs them metered. -->
            <sixphase.trusted>true</sixphase.trusted>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.jacoco</groupId>
        <artifactId>jacoco-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
