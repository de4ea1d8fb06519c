package dev.stemma.cli.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.Stemma;
import dev.stemma.cli.command.CommandRunner;
import dev.stemma.cli.command.Surroundings;
import dev.stemma.cli.terminal.Terminal;
import dev.stemma.util.Cancellation;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs the commands that come by a {@link WarmSocket}. */
public final class WarmHost implements Closeable {
  private final WarmSocket socket;
  private final CommandRunner commands;
  private final @Nullable Stemma served;
  private final ServerSocketChannel listener;
  private final ExecutorService threads = Executors.newCachedThreadPool(Tasks.daemons("command"));
  private final AtomicInteger running = new AtomicInteger();

  /** Left open, so that those who asked for the stop learn of it when this process ends. */
  private final List<SocketChannel> stoppers = new CopyOnWriteArrayList<>();

  private volatile long lastUsed = System.nanoTime();

  /** The caller makes sure that no other process listens there. A daemon serves no data. */
  public WarmHost(WarmSocket socket, CommandRunner commands, @Nullable Stemma served)
      throws IOException {
    this.socket = socket;
    this.commands = commands;
    this.served = served;
    socket.makeRoom();
    listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      listener.bind(UnixDomainSocketAddress.of(socket.file()));
    } catch (IOException e) {
      listener.close();
      throw e;
    }
    threads.execute(this::accept);
  }

  /** Whether no command is under way, and either none has been for so long or a stop is wanted. */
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
    List<Runnable> afterwards = new ArrayList<>();
    try {
      var request = new DataInputStream(new BufferedInputStream(Channels.newInputStream(client)));
      String wanted = request.readUTF();
      if (wanted.equals(WarmSocket.STOP)) {
        stoppers.add(client);
      } else {
        answer(wanted, request, client, afterwards::add);
      }
    } catch (IOException e) {
      // The client has left.
    } finally {
      if (!stoppers.contains(client)) {
        IOUtils.closeQuietly(client);
      }
      finish(afterwards);
    }
  }

  private void finish(List<Runnable> afterwards) {
    try {
      afterwards.forEach(Runnable::run);
    } finally {
      lastUsed = System.nanoTime();
      running.decrementAndGet();
    }
  }

  private void answer(
      String wanted, DataInputStream request, SocketChannel client, Executor afterwards)
      throws IOException {
    Path workingFolder = Path.of(request.readUTF());
    var answer = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(client)));
    Terminal terminal =
        Terminal.of(
            new PartStream(answer, WarmSocket.Part.OUT),
            new PartStream(answer, WarmSocket.Part.ERR),
            request.readBoolean(),
            request.readBoolean());
    String[] args = new String[request.readInt()];
    for (int i = 0; i < args.length; i++) {
      args[i] = new String(request.readNBytes(request.readInt()), UTF_8);
    }
    if (wanted.equals(socket.build())) {
      stopWhenGone(client);
      int status =
          commands.run(
              terminal, new Surroundings(Map.of(), workingFolder, served, afterwards), args);
      answer.writeUTF(WarmSocket.Part.EXIT.name());
      answer.writeInt(status);
    } else {
      answer.writeUTF(WarmSocket.Part.OTHER_BUILD.name());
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
    private final WarmSocket.Part part;

    PartStream(DataOutputStream answer, WarmSocket.Part part) {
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
