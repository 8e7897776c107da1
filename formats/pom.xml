<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.juez</groupId>
    <artifactId>juez</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>juez-formats</artifactId>
  <description>Reads and writes problem packages, juez's own and other judges', and their statements.</description>

  <dependencies>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-source</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-checker</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-testing</artifactId>
    </dependency>
  </dependencies>
</project>
