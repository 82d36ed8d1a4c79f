<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nonet</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.nonet.export.zx81</artifactId>
  <packaging>eclipse-plugin</packaging>

  <dependencies>
    <!-- Tycho leaves a library that it had to wrap out of the POM for plain Maven users. -->
    <dependency>
      <groupId>com.codingrodent.microprocessor</groupId><artifactId>Z80Processor</artifactId><version>4.2.0</version><scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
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
          <mainClass>org.nonet.export.zx81.internal.page.Zx81Page</mainClass>
          <targetDirectory>${project.build.outputDirectory}/org/nonet/export/zx81/internal/page</targetDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
