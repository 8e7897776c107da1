<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.juez</groupId>
    <artifactId>juez</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>juez-classroom</artifactId>
  <description>Matches a class's files to students and problems, and turns the report into grades, pages and sheets.</description>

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
      <artifactId>juez-problem</artifactId>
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
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
    </dependency>
    <dependency>
      <groupId>dev.juez</groupId>
      <artifactId>juez-testing</artifactId>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Turns the templates in src/main/jte into Java, so that no template compiler is needed at run time. -->
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>${jte.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <contentType>Html</contentType>
          <trimControlStructures>true</trimControlStructures>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Playwright is large, and the launcher's build runs no test. -->
    <profile>
      <id>browser</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
