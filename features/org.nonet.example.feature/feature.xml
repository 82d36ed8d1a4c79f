<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.nonet.example.feature" label="Nonet Example Plug-in" provider-name="Nonet" version="0.1.0.qualifier">
  <description>The XYZ-wing rule, the Sow generator and a CSV exporter.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Nonet is under the Eclipse Public License 2.0. The libraries that come with it have their own licences, which NOTICE.md lists.</license>
  <plugin id="org.nonet.example" version="0.0.0"/>
</feature>
