package org.nonet.export.nxt.internal.upload;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The leJOS menu's side of LCP over Bluetooth. A packet that breaks the protocol fails the test.
 * Replies trickle in, with pauses, as they may on a serial port.
 */
final class SimulatedBrick implements Connection {
  private static final byte HANDLE = 7;

  final Map<String, byte[]> files = new HashMap<>();
  String running = "";
  int requests;
  Runnable exitHook;

  private final Map<Integer, Integer> refusals = new HashMap<>();
  private final Deque<Byte> outgoing = new ArrayDeque<>();
  private final ByteArrayOutputStream incoming = new ByteArrayOutputStream();
  private int firstDistorted = Integer.MAX_VALUE;
  private UnaryOperator<byte[]> distortion;
  private boolean pause;
  private String starting = "";
  private String openName;
  private ByteBuffer openFile;

  /** Answers one request, counted from 1, with an error status. */
  void refuse(int request, int status) {
    refusals.put(request, status);
  }

  /** Changes the replies, with their lengths, from this request on. */
  void distortFrom(int request, UnaryOperator<byte[]> change) {
    firstDistorted = request;
    distortion = change;
  }

  boolean hasOpenFile() {
    return openFile != null;
  }

  @Override
  public void write(byte[] bytes) {
    for (byte next : bytes) {
      assertTrue(outgoing.isEmpty(), "a request came before the last reply was read");
      incoming.write(next);
      ByteBuffer packet = ByteBuffer.wrap(incoming.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
      if (packet.remaining() >= 2 && packet.getChar() == packet.remaining()) {
        incoming.reset();
        serve(packet);
      }
    }
  }

  private void serve(ByteBuffer packet) {
    requests++;
    assertEquals("", starting, "a running program does not answer");
    int type = packet.get() & 0xFF;
    int command = packet.get() & 0xFF;
    if (type == 0x80 && command == 0x00) {
      starting = name(packet);
      assertTrue(files.containsKey(starting) && !hasOpenFile(), "only a whole file can start");
    } else {
      assertEquals(0x01, type, "the type of a system command");
      int status = refusals.getOrDefault(requests, 0);
      reply(command, status, status == 0 ? perform(command, packet) : new byte[0]);
      packet.position(status == 0 ? packet.position() : packet.limit());
    }
    assertFalse(packet.hasRemaining(), "the packet is too long");
  }

  private byte[] perform(int command, ByteBuffer packet) {
    switch (command) {
      case 0x81 -> {
        assertFalse(hasOpenFile(), "one file is open at a time");
        openName = name(packet);
        openFile = ByteBuffer.allocate(packet.getInt());
        files.put(openName, openFile.array());
        return new byte[] {HANDLE};
      }
      case 0x83 -> {
        requireHandle(packet);
        int count = packet.remaining();
        assertTrue(count > 0 && count <= 58, "a write has 1 to 58 bytes");
        assertTrue(count <= openFile.remaining(), "more data than announced");
        openFile.put(packet);
        return new byte[] {HANDLE, (byte) count, 0};
      }
      case 0x84 -> {
        requireHandle(packet);
        openFile = null;
        return new byte[] {HANDLE};
      }
      case 0x85 -> throw new AssertionError("DELETE may stop the menu from answering");
      default -> throw new AssertionError("unknown command " + command);
    }
  }

  private void requireHandle(ByteBuffer packet) {
    assertTrue(hasOpenFile(), "no file is open");
    assertEquals(HANDLE, packet.get(), "the handle");
  }

  private static String name(ByteBuffer packet) {
    byte[] field = new byte[20];
    packet.get(field);
    String padded = new String(field, StandardCharsets.ISO_8859_1);
    assertTrue(padded.matches("[ -~]+\0+"), "a name is ASCII, padded with at least one zero");
    return padded.replace("\0", "");
  }

  private void reply(int command, int status, byte[] result) {
    ByteBuffer packet = ByteBuffer.allocate(5 + result.length).order(ByteOrder.LITTLE_ENDIAN);
    packet.putShort((short) (3 + result.length));
    packet.put((byte) 0x02).put((byte) command).put((byte) status).put(result);
    for (byte next :
        requests < firstDistorted ? packet.array() : distortion.apply(packet.array())) {
      outgoing.add(next);
    }
  }

  @Override
  public int read(byte[] buffer, int offset) throws IOException {
    if (!starting.isEmpty()) {
      // A request without a reply needs time to arrive, and is lost if the port closes at once.
      running = starting;
      throw new IOException("hung up");
    }
    pause = !pause;
    if (pause || outgoing.isEmpty()) {
      return 0;
    }
    buffer[offset] = outgoing.remove();
    return 1;
  }

  @Override
  public void beforeExit(Runnable task) {
    exitHook = task;
  }

  @Override
  public void close() {
    assertEquals(0, incoming.size(), "the last packet is incomplete");
  }
}
