<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.nonet.platform.feature" label="Nonet Platform" provider-name="Nonet" version="0.1.0.qualifier">
  <description>The Nonet application, and the parts of Eclipse that it runs on.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Nonet is under the Eclipse Public License 2.0. The libraries that come with it have their own licences, which NOTICE.md lists.</license>
  <plugin id="org.nonet.app" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.editors" version="0.0.0"/>
  <plugin id="org.eclipse.ui.forms" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.log" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" os="linux" ws="gtk"/>
  <plugin id="org.eclipse.e4.ui.swt.win32" version="0.0.0" os="win32" ws="win32"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt.cocoa" version="0.0.0" os="macosx" ws="cocoa"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" version="0.0.0" os="linux" ws="gtk" arch="aarch64"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" os="win32" ws="win32" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" os="macosx" ws="cocoa" arch="aarch64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" version="0.0.0" os="macosx" ws="cocoa" arch="x86_64"/>
</feature>
