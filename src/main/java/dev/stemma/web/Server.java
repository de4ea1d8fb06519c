package dev.stemma.web;

import static java.util.Objects.requireNonNull;

import dev.stemma.Stemma;
import dev.stemma.model.InputLimit;
import dev.stemma.util.Problem;
import dev.stemma.web.access.Login;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** Runs Quarkus around a Stemma that is already open. */
public final class Server {
  private static final String LOOPBACK = "127.0.0.1";

  /** Quarkus builds its own objects and takes no arguments, so these reach it through a field. */
  private record Launch(Stemma stemma, InetAddress host, Login login, Consumer<URI> onReady) {}

  private static volatile @Nullable Launch launch;

  private Server() {}

  /** Fails now, rather than after the database has taken its seconds to start. */
  public static void requireFree(InetAddress host, int port) {
    try (var probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(host, port));
    } catch (IOException | IllegalArgumentException e) {
      throw Problem.badRequest(
          "Port "
              + port
              + " is in use or not allowed on "
              + host.getHostAddress()
              + ". Choose another with --port.");
    }
  }

  /** Serves until the process is told to stop. False if the server could not start. */
  public static boolean run(
      Stemma stemma, InetSocketAddress address, Login login, Path uploads, Consumer<URI> onReady) {
    if (!address.getAddress().isLoopbackAddress() && !login.isRequired()) {
      throw new IllegalArgumentException("Only loopback may go without a login");
    }
    launch = new Launch(stemma, address.getAddress(), login, onReady);
    // As properties these outrank the environment: no setting opens Stemma to the network.
    Map.of(
            "host", address.getAddress().getHostAddress(),
            "port", address.getPort(),
            "body.uploads-directory", uploads,
            "limits.max-body-size", InputLimit.FILE_BYTES.value(),
            // With room for a form's other fields, so that it is the spool that refuses.
            "limits.max-parameters", InputLimit.FILES.value() + 100)
        .forEach((name, value) -> System.setProperty("quarkus.http." + name, value.toString()));
    var sound = new AtomicBoolean(true);
    Quarkus.run(Application.class, (status, failure) -> sound.set(failure == null));
    return sound.get();
  }

  static Login login() {
    return requireNonNull(launch).login();
  }

  static Stemma stemma() {
    return requireNonNull(launch).stemma();
  }

  /** Called by Quarkus once it is listening. */
  public static final class Application implements QuarkusApplication {
    @Override
    public int run(String... args) {
      int port = ConfigProvider.getConfig().getValue("quarkus.http.port", Integer.class);
      Launch running = requireNonNull(launch);
      String host = running.host().isAnyLocalAddress() ? LOOPBACK : running.host().getHostAddress();
      running
          .onReady()
          .accept(
              URI.create(
                  "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + "/"));
      Quarkus.waitForExit();
      return 0;
    }
  }
}
