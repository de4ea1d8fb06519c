package dev.stemma.cli.warm;

import static java.util.Objects.requireNonNull;

import dev.stemma.Stemma;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.cli.command.Surroundings;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.util.Cancellation;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;

/** Runs the audits that come by an {@link AuditSocket}, on this process's database. */
public final class AuditHost implements Closeable {
  private final String build = AuditSocket.build();
  private final AuditSocket socket;
  private final CommandRunner commands;
  private final Supplier<Stemma> stemma;
  private final ServerSocketChannel listener;
  private final ExecutorService threads = Executors.newCachedThreadPool(Tasks.daemons("audit"));
  private final AtomicInteger running = new AtomicInteger();

  /** Left open, so that those who asked for the stop learn of it when this process ends. */
  private final List<SocketChannel> stoppers = new CopyOnWriteArrayList<>();

  private volatile long lastUsed = System.nanoTime();

  /** The caller makes sure that no other process listens there. */
  public AuditHost(AuditSocket socket, CommandRunner commands, Supplier<Stemma> stemma)
      throws IOException {
    this.socket = socket;
    this.commands = commands;
    this.stemma = stemma;
    PrivateFiles.createFolder(requireNonNull(socket.file().toAbsolutePath().getParent()));
    Files.deleteIfExists(socket.file());
    listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      listener.bind(UnixDomainSocketAddress.of(socket.file()));
    } catch (IOException e) {
      listener.close();
      throw e;
    }
    threads.execute(this::accept);
  }

  /** Whether no audit is under way, and either none has been for so long or a stop is wanted. */
  public boolean isDone(Duration idle) {
    return running.get() == 0
        && (!stoppers.isEmpty()
            || System.nanoTime() - lastUsed > idle.toNanos()
            || !Files.exists(socket.file()));
  }

  private void accept() {
    try {
      while (true) {
        SocketChannel client = listener.accept();
        running.incrementAndGet();
        threads.execute(() -> serve(client));
      }
    } catch (IOException | RejectedExecutionException e) {
      // It has been closed.
    }
  }

  private void serve(SocketChannel client) {
    try {
      var request = new DataInputStream(new BufferedInputStream(Channels.newInputStream(client)));
      String wanted = request.readUTF();
      if (wanted.equals(AuditSocket.STOP)) {
        stoppers.add(client);
      } else {
        answer(wanted, request, client);
      }
    } catch (IOException e) {
      // The client has left.
    } finally {
      if (!stoppers.contains(client)) {
        IOUtils.closeQuietly(client);
      }
      lastUsed = System.nanoTime();
      running.decrementAndGet();
    }
  }

  private void answer(String wanted, DataInputStream request, SocketChannel client)
      throws IOException {
    Path workingFolder = Path.of(request.readUTF());
    var answer = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(client)));
    Terminal terminal =
        Terminal.of(
            new PartStream(answer, AuditSocket.Part.OUT),
            new PartStream(answer, AuditSocket.Part.ERR),
            request.readBoolean(),
            request.readBoolean());
    String[] args = new String[request.readInt()];
    for (int i = 0; i < args.length; i++) {
      args[i] = request.readUTF();
    }
    if (wanted.equals(build)) {
      stopWhenGone(client);
      int status = commands.run(terminal, new Surroundings(Map.of(), workingFolder, stemma), args);
      answer.writeUTF(AuditSocket.Part.EXIT.name());
      answer.writeInt(status);
    } else {
      answer.writeUTF(AuditSocket.Part.OTHER_BUILD.name());
    }
    answer.flush();
  }

  /** A client sends nothing after its request, so a read returns only when it has gone. */
  private void stopWhenGone(SocketChannel client) {
    Future<Integer> gone = threads.submit(() -> client.read(ByteBuffer.allocate(1)));
    Cancellation.watch(
        () -> {
          if (gone.isDone()) {
            throw Problem.badRequest("The client has left.");
          }
        });
  }

  @Override
  public void close() throws IOException {
    listener.close();
    Files.deleteIfExists(socket.file());
    threads.shutdown();
  }

  /** Sends each write as one part. */
  private static final class PartStream extends OutputStream {
    private final DataOutputStream answer;
    private final AuditSocket.Part part;

    PartStream(DataOutputStream answer, AuditSocket.Part part) {
      this.answer = answer;
      this.part = part;
    }

    @Override
    public void write(int single) throws IOException {
      write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      answer.writeUTF(part.name());
      answer.writeInt(length);
      answer.write(bytes, offset, length);
      answer.flush();
    }
  }
}
