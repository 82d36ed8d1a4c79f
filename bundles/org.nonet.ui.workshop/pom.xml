<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.nonet</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.nonet.ui.workshop</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <!-- The whole API in one set of pages, for Help. -->
        <artifactId>maven-javadoc-plugin</artifactId>
        <executions>
          <execution>
            <id>help</id>
            <phase>prepare-package</phase>
            <goals><goal>javadoc-no-fork</goal></goals>
            <configuration>
              <sourcepath>../org.nonet.analysis/src:../org.nonet.core/src:../org.nonet.generators/src:../org.nonet.handheld/src:../org.nonet.workshop/src:../org.nonet.ui/src</sourcepath>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
