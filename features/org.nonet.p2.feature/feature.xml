<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.nonet.p2.feature" label="Nonet Software Installation" provider-name="Nonet" version="0.1.0.qualifier">
  <description>Installs, updates and removes plug-ins.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Nonet is under the Eclipse Public License 2.0. The libraries that come with it have their own licences, which NOTICE.md lists.</license>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.reconciler.dropins" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.natives" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.ui.sdk" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
</feature>
