package org.nonet.export.nxt.internal.upload;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** A serial port, which is how a paired brick appears. Its first use loads a native library. */
public final class SerialConnection implements Connection {
  private static final int WRITE_MILLIS = 10_000;

  private final SerialPort port;

  private SerialConnection(SerialPort port) {
    this.port = port;
  }

  /** Lists this computer's ports without opening any. */
  public static List<String> portNames() throws IOException {
    try {
      return Arrays.stream(SerialPort.getCommPorts())
          .map(port -> port.getSystemPortPath().replace("\\\\.\\", ""))
          .sorted()
          .toList();
    } catch (LinkageError e) {
      throw unavailable(e);
    }
  }

  /** Says which ports there are, as a clause. */
  static String choices() throws IOException {
    List<String> names = portNames();
    return names.isEmpty()
        ? "this computer has no serial ports, so pair the brick first"
        : "this computer has " + String.join(", ", names);
  }

  /** Opens a port such as {@code /dev/rfcomm0} or {@code COM5}. */
  public static Connection open(String name) throws IOException {
    if (new File(name).isFile() || new File(name).isDirectory()) {
      throw new IOException(name + " is not a serial port; " + choices());
    }
    try {
      SerialPort port = SerialPort.getCommPort(name);
      int mode = SerialPort.TIMEOUT_READ_SEMI_BLOCKING | SerialPort.TIMEOUT_WRITE_BLOCKING;
      port.setComPortTimeouts(mode, POLL_MILLIS, WRITE_MILLIS);
      if (!port.openPort()) {
        throw new IOException(
            ("cannot open %s (system error %s); check that the brick is on and paired, that you"
                    + " may use the port, and that no other program has it")
                .formatted(name, port.getLastErrorCode()));
      }
      return new SerialConnection(port);
    } catch (SerialPortInvalidPortException e) {
      throw new IOException("there is no serial port " + name + "; " + choices(), e);
    } catch (LinkageError e) {
      throw unavailable(e);
    }
  }

  private static IOException unavailable(LinkageError cause) {
    return new IOException("the library for serial ports does not load on this computer", cause);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    if (port.writeBytes(bytes, bytes.length) != bytes.length) {
      throw lost();
    }
  }

  @Override
  public int read(byte[] buffer, int offset) throws IOException {
    int count = port.readBytes(buffer, buffer.length - offset, offset);
    if (count < 0) {
      throw lost();
    }
    return count;
  }

  /** The library closes all ports in a shutdown hook of its own, after these. */
  @Override
  public void beforeExit(Runnable task) {
    SerialPort.addShutdownHook(new Thread(task, "end of the upload"));
  }

  private static IOException lost() {
    return new IOException("the connection to the brick was lost");
  }

  @Override
  public void close() {
    port.closePort();
  }
}
