<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.nonet.workbench.feature"><category name="org.nonet.category"/></feature>
  <feature id="org.nonet.engine.feature"><category name="org.nonet.category"/></feature>
  <feature id="org.nonet.example.feature"><category name="org.nonet.examples.category"/></feature>

  <!-- What an Eclipse may lack. No feature pins these, so one that has them keeps its own versions. -->
  <bundle id="com.codingrodent.microprocessor"/>
  <bundle id="com.fasterxml.aalto-xml"/>
  <bundle id="com.fazecast.jSerialComm"/>
  <bundle id="com.google.gson"/>
  <bundle id="com.ibm.icu"/>
  <bundle id="de.siegmar.fastcsv"/>
  <bundle id="org.apache.commons.commons-compress"/>
  <bundle id="org.apache.commons.commons-io"/>
  <bundle id="org.apache.commons.commons-logging"/>
  <bundle id="org.apache.commons.lang3"/>
  <bundle id="org.apache.pdfbox"/>
  <bundle id="org.apache.pdfbox.fontbox"/>
  <bundle id="org.apache.pdfbox.io"/>
  <bundle id="org.dhatim.fastexcel.reader"/>
  <bundle id="org.eclipse.jdt.core"/>
  <bundle id="org.eclipse.jdt.core.compiler.batch"/>
  <bundle id="org.jsoup"/>
  <bundle id="org.objectweb.asm"/>
  <bundle id="org.objectweb.asm.tree"/>
  <bundle id="org.xerial.sqlite-jdbc"/>
  <bundle id="picocli"/>
  <bundle id="stax2-api"/>

  <category-def name="org.nonet.category" label="Nonet">
    <description>A Sudoku workbench: set, solve, rate and publish puzzles, and write rules of your own.</description>
  </category-def>
  <category-def name="org.nonet.examples.category" label="Nonet Examples">
    <description>A plug-in to learn from.</description>
  </category-def>
</site>
