<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.juez</groupId>
    <artifactId>juez</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>juez-benchmark</artifactId>
  <description>Measures juez beside a baseline in the same run. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-checker</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-problem</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-testing</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
