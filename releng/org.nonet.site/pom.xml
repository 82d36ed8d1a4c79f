<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nonet</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.nonet.site</artifactId>
  <packaging>eclipse-repository</packaging>
  <name>Nonet</name>
  <description>The update site, from which the features install into an ordinary Eclipse.</description>
</project>
