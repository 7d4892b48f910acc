<?xml version="1.0" encoding="UTF-8"?>
<!-- The archive that docs/installing.md describes. Paths start at the benchmarks module. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <files>
    <file>
      <source>../bin/inlay</source>
      <outputDirectory>bin</outputDirectory>
      <destName>java</destName>
      <fileMode>755</fileMode>
    </file>
    <file>
      <source>../launcher/target/inlay.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>644</fileMode>
    </file>
    <!-- Surefire uses the module path only if this file says that the JVM has one. -->
    <file>
      <source>src/archive/release</source>
      <fileMode>644</fileMode>
      <filtered>true</filtered>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>../bin</directory>
      <outputDirectory>bin</outputDirectory>
      <includes>
        <include>inlay</include>
        <include>inlay-bench</include>
        <include>inlay-bench-guests</include>
        <include>inlay-bench-memory</include>
      </includes>
      <fileMode>755</fileMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>bin/class-archive.sh</include>
        <include>bin/common.sh</include>
        <include>bin/*.args</include>
        <include>docs/**</include>
        <include>*.md</include>
      </includes>
      <fileMode>644</fileMode>
    </fileSet>
    <fileSet>
      <directory>target</directory>
      <outputDirectory>lib/benchmarks</outputDirectory>
      <includes>
        <include>benchmarks.jar</include>
        <include>lib/*.jar</include>
      </includes>
      <fileMode>644</fileMode>
    </fileSet>
    <fileSet>
      <directory>target/third-party</directory>
      <outputDirectory>third-party</outputDirectory>
      <fileMode>644</fileMode>
    </fileSet>
  </fileSets>
</assembly>
