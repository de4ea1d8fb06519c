package dev.stemma.web;

import static java.util.Objects.requireNonNull;

import dev.stemma.Stemma;
import dev.stemma.model.Problem;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** Runs Quarkus around a Stemma that is already open. */
public final class Server {
  private static final String HOST = "127.0.0.1";

  /** Quarkus builds its own objects and takes no arguments, so these reach it through a field. */
  private record Launch(Stemma stemma, Consumer<URI> onReady) {}

  private static volatile @Nullable Launch launch;

  private Server() {}

  /** Fails now, rather than after the database has taken its seconds to start. */
  public static void requireFree(int port) {
    try (var probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    } catch (IOException | IllegalArgumentException e) {
      throw Problem.badRequest(
          "Port " + port + " is in use or not allowed. Choose another with --port.");
    }
  }

  /** Serves until the process is told to stop. False if the server could not start. */
  public static boolean run(Stemma stemma, int port, Consumer<URI> onReady) {
    launch = new Launch(stemma, onReady);
    // As properties these outrank the environment: no setting opens Stemma to the network.
    System.setProperty("quarkus.http.host", HOST);
    System.setProperty("quarkus.http.port", String.valueOf(port));
    var sound = new AtomicBoolean(true);
    Quarkus.run(Application.class, (status, failure) -> sound.set(failure == null));
    return sound.get();
  }

  static Stemma stemma() {
    return requireNonNull(launch).stemma();
  }

  /** Called by Quarkus once it is listening. */
  public static final class Application implements QuarkusApplication {
    @Override
    public int run(String... args) {
      int port = ConfigProvider.getConfig().getValue("quarkus.http.port", Integer.class);
      requireNonNull(launch).onReady().accept(URI.create("http://" + HOST + ":" + port + "/"));
      Quarkus.waitForExit();
      return 0;
    }
  }
}
