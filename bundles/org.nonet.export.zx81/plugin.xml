<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.nonet.core.exporters">
    <exporter id="zx81" name="ZX81 game" class="org.nonet.export.zx81.internal.Zx81Exporter" extensions="p tzx wav asm html" needsPuzzles="false" allowsProfile="true" needsExtension="true">
      <description>
        A Sudoku game for a 16K ZX81, as a program (.p), a tape (.tzx, .wav), a listing (.asm) or a page that plays it (.html). It makes its own puzzles, and can carry yours.
      </description>
      <option id="title" name="Title" type="text" default=""/>
      <option id="9x9" name="9×9" type="flag" default="true"/>
      <option id="6x6" name="6×6" type="flag" default="true"/>
      <option id="8x8-overlap" name="8×8 with diagonals and overlapping blocks" type="flag" default="true"/>
      <option id="hidden-subsets" name="Hidden subsets" type="flag" default="true"/>
      <option id="xy-wing" name="Y-wing" type="flag" default="true"/>
      <option id="instructions" name="Instructions" type="flag" default="true"/>
    </exporter>
  </extension>
</plugin>
