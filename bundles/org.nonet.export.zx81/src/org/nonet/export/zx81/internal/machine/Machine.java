package org.nonet.export.zx81.internal.machine;

import com.codingrodent.microprocessor.IBaseDevice;
import com.codingrodent.microprocessor.Z80.CPUConstants.RegisterNames;
import com.codingrodent.microprocessor.Z80.Z80Core;
import java.util.List;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.TapeException;
import org.nonet.export.zx81.internal.translate.Program;

/**
 * Runs a .P file on a Z80 core. In place of the ROM it answers FAST and SLOW and supplies LAST_K. A
 * frame passes each time the program reads the keyboard, so runs repeat exactly.
 */
public final class Machine {
  private static final int FAST = 0x0F23;
  private static final int SLOW = 0x0F2B;
  private static final int BASIC_STACK = 0x7FF0;
  private static final int IDLE_POLLS = 4;
  private static final long PATIENCE = 1_000_000_000;

  private final Memory memory;
  private final Z80Core cpu;
  private final int stackLimit;
  private boolean ended;

  /** Loads a file, whose stack may use whatever memory is free. */
  public Machine(byte[] file) throws TapeException {
    this(PFile.check(file), PFile.RAM_END, 0);
  }

  /** Loads a file that must also leave its code alone, and keep to the stack it has declared. */
  public Machine(byte[] file, Program program) throws TapeException {
    this(
        PFile.check(file),
        program.firstInstruction(),
        PFile.RAM_END - program.variableBytes() - program.stackBytes());
  }

  private Machine(byte[] file, int codeStart, int declaredLimit) {
    memory = new Memory(file, codeStart);
    stackLimit = Math.max(declaredLimit, PFile.ORIGIN + file.length + Program.INTERRUPT_STACK);
    cpu = new Z80Core(memory, new IBaseDevice() {});
    cpu.reset();
    cpu.setRegisterValue(RegisterNames.SP, BASIC_STACK);
    cpu.setProgramCounter(PFile.CODE);
  }

  /** Runs at most so many instructions, and says whether the program now waits or has ended. */
  public boolean run(long instructions) {
    for (long left = instructions; left > 0 && !isIdle(); left--) {
      step();
    }
    return isIdle();
  }

  /** Runs until the program keeps reading the keyboard and changes nothing on the screen. */
  public void runUntilIdle() {
    memory.polls = 0;
    if (!run(PATIENCE)) {
      throw memory.fault("never waits for a key");
    }
  }

  /** Puts a key down. */
  public void hold(Key key, boolean shift) {
    memory.key = key.lastK(shift);
    memory.polls = 0;
  }

  /** Lets all keys go. */
  public void release() {
    memory.key = Memory.NO_KEY;
    memory.polls = 0;
  }

  /** Presses and releases a key, and runs until the program has dealt with it. */
  public void press(Key key, boolean shift) {
    run(PATIENCE);
    hold(key, shift);
    runUntilIdle();
    release();
    runUntilIdle();
  }

  /** Presses a key without SHIFT. */
  public void press(Key key) {
    press(key, false);
  }

  /** Presses the key of each character. */
  public void type(String text) {
    for (char character : text.toCharArray()) {
      press(
          Key.of(character).orElseThrow(() -> new IllegalArgumentException("no key " + character)));
    }
  }

  /** Returns the display file, which in FAST mode a real machine does not show. */
  public Screen screen() {
    return memory.screen();
  }

  /** Whether the picture is off, for speed. */
  public boolean isFast() {
    return memory.fast;
  }

  /** Whether the program has reset the machine. */
  public boolean hasEnded() {
    return ended;
  }

  /** Returns the clock cycles that the program has taken so far. */
  public long cycles() {
    return cpu.getTStates();
  }

  /** Returns a byte of the RAM. */
  public int peek(int address) {
    return memory.peek(address);
  }

  /** Sets the frame counter, from which programs take their random seed. */
  public void setFrames(int frames) {
    memory.setFrames(frames);
  }

  private boolean isIdle() {
    return ended || memory.polls >= IDLE_POLLS;
  }

  private void step() {
    int address = cpu.getProgramCounter();
    if (address < Memory.RAM) {
      enterRom(address);
      return;
    }
    memory.instruction = address;
    refuseReserved(address);
    cpu.executeOneInstruction();
    if (cpu.getSP() < stackLimit) {
      throw memory.fault("lets its stack reach the data");
    }
  }

  private void refuseReserved(int address) {
    String reserved =
        switch (memory.peek(address)) {
          case 0xDD -> "IX";
          case 0xFD -> "IY";
          case 0x08 -> "AF'";
          case 0x76, 0xF3, 0xFB -> "the interrupts";
          case 0xD3, 0xDB -> "a port";
          case 0xED ->
              switch (memory.peek(address + 1)) {
                case 0x47, 0x57 -> "I";
                case 0x4F, 0x5F -> "R";
                case 0x46, 0x56, 0x5E -> "the interrupts";
                default -> "";
              };
          default -> "";
        };
    if (!reserved.isEmpty()) {
      throw memory.fault("uses " + reserved + ", which the display needs");
    }
  }

  private void enterRom(int address) {
    if (address == 0) {
      ended = true;
      return;
    }
    if (address != FAST && address != SLOW) {
      throw memory.fault("calls the ROM at %04X".formatted(address));
    }
    memory.fast = address == FAST;
    memory.polls = 0;
    // The ROM does not promise to keep these.
    for (RegisterNames register : List.of(RegisterNames.BC, RegisterNames.DE, RegisterNames.HL)) {
      cpu.setRegisterValue(register, 0xA5A5);
    }
    cpu.setRegisterValue(RegisterNames.A, 0xA5);
    cpu.setProgramCounter(memory.readWord(cpu.getSP()));
    cpu.setRegisterValue(RegisterNames.SP, cpu.getSP() + 2);
  }
}
