package org.nonet.export.zx81.internal.tape;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A .P file: the memory of a machine with code in a REM line, and a second line that calls it. */
public final class PFile {
  /** The address of the file's first byte. */
  public static final int ORIGIN = 0x4009;

  /** The address of the machine code. */
  public static final int CODE = 0x4082;

  /** The address just above 16K of memory. */
  public static final int RAM_END = 0x8000;

  /** The rows of the display. */
  public static final int ROWS = 24;

  /** The characters of a row. */
  public static final int COLUMNS = 32;

  /** The end of the REM line, then 2 RAND USR VAL "16514". */
  private static final byte[] CALL = {
    0x76,
    0,
    2,
    0x0B,
    0,
    (byte) 0xF9,
    (byte) 0xD4,
    (byte) 0xC5,
    0x0B,
    0x1D,
    0x22,
    0x21,
    0x1D,
    0x20,
    0x0B,
    0x76
  };

  /** The bytes between the code and the display file. */
  public static final int BEFORE_DISPLAY = CALL.length;

  /** The bytes of a file after its code. */
  public static final int AFTER_CODE = BEFORE_DISPLAY + 1 + ROWS * (COLUMNS + 1) + 1;

  private static final int LONGEST_THAT_LOADS = 16_230;
  private static final int D_FILE = 0x400C;
  private static final int E_LINE = 0x4014;
  private static final int FIRST_LINE = 0x407D;
  private static final int REM = 0xEA;
  private static final int NO_VARIABLES = 0x80;

  private PFile() {}

  /**
   * Writes a program that starts by itself.
   *
   * @param splash the 768 character codes that show once it has loaded, row by row
   */
  public static byte[] write(byte[] code, byte[] splash) {
    int length = CODE - ORIGIN + code.length + AFTER_CODE;
    if (length > LONGEST_THAT_LOADS) {
      throw new IllegalArgumentException("a file of " + length + " bytes does not load in 16K");
    }
    if (splash.length != ROWS * COLUMNS
        || !IntStream.range(0, splash.length).allMatch(i -> Charset81.isDisplayable(splash[i]))) {
      throw new IllegalArgumentException("a splash screen is 768 displayable characters");
    }
    ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    writeSystemVariables(file, CODE + code.length, ORIGIN + length);
    file.position(FIRST_LINE - ORIGIN);
    file.put((byte) 0).put((byte) 1).putShort((short) (code.length + 2)).put((byte) REM);
    file.put(code).put(CALL).put((byte) Charset81.NEWLINE);
    for (int row = 0; row < ROWS; row++) {
      file.put(splash, row * COLUMNS, COLUMNS).put((byte) Charset81.NEWLINE);
    }
    return file.put((byte) NO_VARIABLES).array();
  }

  private static void writeSystemVariables(ByteBuffer file, int codeEnd, int end) {
    int display = codeEnd + BEFORE_DISPLAY;
    int[][] words = {
      {D_FILE, display},
      {0x400E, display + 1}, // DF_CC
      {0x4010, end - 1}, // VARS
      {E_LINE, end},
      {0x4016, display - 1}, // CH_ADD
      {0x401A, end}, // STKBOT
      {0x401C, end}, // STKEND
      {0x401F, 0x405D}, // MEM
      {0x4022, 2}, // DF_SZ
      {0x4025, 0xFFFF}, // LAST_K
      {0x4027, 0x3700}, // MARGIN
      {0x4029, codeEnd + 1}, // NXTLIN, which starts the second line
      {0x4030, 0x0C8D}, // T_ADDR
      {0x4034, 0xFFFF}, // FRAMES
      {0x4038, 0x21BC}, // PR_CC and the column of S_POSN
      {0x403A, 0x4018}, // its row, and CDFLAG for SLOW
      {0x405B, Charset81.NEWLINE << 8}, // the end of PRBUFF
    };
    for (int[] word : words) {
      file.putShort(word[0] - ORIGIN, (short) word[1]);
    }
  }

  /** Returns the address of the display file, which begins with a newline. */
  public static int displayFile(byte[] file) {
    return word(file, D_FILE);
  }

  /** Checks that a file has the shape that {@link #write} gives, and drops any padding after it. */
  public static byte[] check(byte[] file) throws TapeException {
    if (file.length < CODE - ORIGIN || file[0] != 0 || word(file, E_LINE) <= FIRST_LINE) {
      throw new TapeException("this is not a ZX81 program");
    }
    int length = word(file, E_LINE) - ORIGIN;
    if (length > file.length) {
      throw new TapeException(
          "the program is cut short: it has %s of its %s bytes".formatted(file.length, length));
    }
    int call = length - AFTER_CODE;
    if (length > LONGEST_THAT_LOADS
        || call < CODE - ORIGIN
        || displayFile(file) != ORIGIN + call + BEFORE_DISPLAY
        || !Arrays.equals(file, call, call + CALL.length, CALL, 0, CALL.length)) {
      throw new TapeException("this ZX81 program was not exported by Nonet, and needs the ROM");
    }
    return Arrays.copyOf(file, length);
  }

  private static int word(byte[] file, int address) {
    return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getChar(address - ORIGIN);
  }
}
