<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.nonet.core.exporters">
    <exporter id="nxt" name="LEGO NXT game" class="org.nonet.export.nxt.internal.NxtExporter" extensions="nxj html" needsPuzzles="false" allowsProfile="true" needsExtension="true">
      <description>
        A Sudoku game for a brick with leJOS NXJ 0.9.1 (.nxj), or a page that plays it (.html). It makes its own puzzles, and can carry a pack of yours: 9×9 or 6×6.
      </description>
    </exporter>
  </extension>

  <extension name="commands" point="org.nonet.core.commands">
    <command id="upload" rank="137" class="org.nonet.export.nxt.internal.upload.UploadCommand"
        name="Send a program to a LEGO NXT by Bluetooth."/>
  </extension>
</plugin>
