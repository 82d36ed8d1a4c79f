package org.nonet.export.nxt.internal.upload;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** The file commands of LCP as they go over Bluetooth, where a packet starts with its length. */
final class Lcp {
  static final int MAX_CHUNK = 58;
  static final int MAX_NAME = 19;

  private static final int MAX_PACKET = 64;
  private static final int PATIENCE_SECONDS = 15;

  /** A cancel waits this long for a reply that is due, so that the brick can still be tidied. */
  private static final int CANCEL_MILLIS = 1000;

  private static final int LINGER_MILLIS = 500;

  private static final byte SYSTEM = 0x01;
  private static final byte REPLY = 0x02;
  private static final byte DIRECT_WITHOUT_REPLY = (byte) 0x80;

  private static final byte START = 0x00;
  private static final byte OPEN = (byte) 0x81;
  private static final byte WRITE = (byte) 0x83;
  private static final byte CLOSE = (byte) 0x84;

  private final Connection connection;
  private final IProgressMonitor monitor;

  Lcp(Connection connection, IProgressMonitor monitor) {
    this.connection = connection;
    this.monitor = monitor;
  }

  /** Creates a file in place of any of that name, and returns its handle. */
  byte open(String name, int size) throws IOException {
    return ask(request(SYSTEM, OPEN).put(padded(name)).putInt(size), 1, "create the file").get();
  }

  void write(byte handle, byte[] chunk) throws IOException {
    ByteBuffer reply = ask(request(SYSTEM, WRITE).put(handle).put(chunk), 3, "write the file");
    reply.get();
    int written = reply.getChar();
    if (written != chunk.length) {
      throw new IOException("the brick stored %s of %s bytes".formatted(written, chunk.length));
    }
  }

  void close(byte handle) throws IOException {
    ask(request(SYSTEM, CLOSE).put(handle), 0, "finish the file");
  }

  /**
   * Runs a file. No reply comes, so this gives the request time to leave before the port closes.
   */
  void start(String name) throws IOException {
    send(request(DIRECT_WITHOUT_REPLY, START).put(padded(name)));
    try {
      for (int waited = 0; waited < LINGER_MILLIS; waited += Connection.POLL_MILLIS) {
        connection.read(new byte[1], 0);
      }
    } catch (IOException hungUp) {
      // The menu, which held the connection, has given way to the program.
    }
  }

  private static byte[] padded(String name) {
    return Arrays.copyOf(name.getBytes(StandardCharsets.US_ASCII), MAX_NAME + 1);
  }

  private static ByteBuffer request(byte type, byte command) {
    ByteBuffer packet = ByteBuffer.allocate(2 + MAX_PACKET).order(ByteOrder.LITTLE_ENDIAN);
    return packet.putShort((short) 0).put(type).put(command);
  }

  private void send(ByteBuffer request) throws IOException {
    request.putShort(0, (short) (request.position() - 2));
    connection.write(Arrays.copyOf(request.array(), request.position()));
  }

  /** Returns what the reply holds after its status. */
  private ByteBuffer ask(ByteBuffer request, int resultBytes, String task) throws IOException {
    send(request);
    int length = receive(2).getChar();
    if (length < 3 || length > MAX_PACKET) {
      throw garbled();
    }
    ByteBuffer reply = receive(length);
    if (reply.get() != REPLY || reply.get() != request.get(3)) {
      throw garbled();
    }
    int status = reply.get() & 0xFF;
    if (status != 0) {
      throw new RefusalException(task, status);
    }
    if (reply.remaining() < resultBytes) {
      throw garbled();
    }
    return reply;
  }

  private static IOException garbled() {
    return new IOException("the device on this port does not answer like an NXT");
  }

  private ByteBuffer receive(int length) throws IOException {
    byte[] bytes = new byte[length];
    int silentMillis = 0;
    for (int filled = 0; filled < length; ) {
      int count = connection.read(bytes, filled);
      filled += count;
      silentMillis = count > 0 ? 0 : silentMillis + Connection.POLL_MILLIS;
      if (silentMillis >= CANCEL_MILLIS && monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
      if (silentMillis >= PATIENCE_SECONDS * 1000) {
        throw new IOException(
            "the brick has not answered for %s seconds; it must be on, in range, and in the leJOS menu"
                .formatted(PATIENCE_SECONDS));
      }
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
