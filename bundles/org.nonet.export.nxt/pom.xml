<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nonet</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.nonet.export.nxt</artifactId>
  <packaging>eclipse-plugin</packaging>

  <dependencies>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-classlib</artifactId></dependency>
    <!-- The tests hold the game against the real rules, and compile a user's. -->
    <dependency><groupId>org.nonet</groupId><artifactId>org.nonet.rules</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.nonet</groupId><artifactId>org.nonet.workshop</artifactId><version>${project.version}</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <configuration>
          <mainClass>org.nonet.export.nxt.internal.page.NxtPage</mainClass>
          <targetDirectory>${project.build.outputDirectory}/org/nonet/export/nxt/internal/page</targetDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
