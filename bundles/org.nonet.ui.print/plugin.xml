<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.file.print" class="org.nonet.ui.print.internal.PrintHandler"/>
  </extension>
</plugin>
