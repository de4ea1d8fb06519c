package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;

/** The one demo server that the integration tests share. It starts when it is first used. */
public final class PackagedStemma {
  public static final LaunchedServer SERVER = Uncheck.get(PackagedStemma::serve);

  /** Where the server is. It has the examples. */
  public static final URI ADDRESS = SERVER.address();

  /** What a command printed, and how it ended. */
  public record Run(int status, String out) {}

  private PackagedStemma() {}

  private static LaunchedServer serve() throws IOException {
    var server =
        new LaunchedServer(
            Path.of("target", "it-data-" + UUID.randomUUID()),
            LaunchedServer.USUAL_OPTIONS,
            "demo");
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    return server;
  }

  /** Runs a command on the server's data folder. */
  public static Run run(String... args) throws IOException, InterruptedException {
    Process command = SERVER.launch(args);
    String out = new String(command.getInputStream().readAllBytes(), UTF_8);
    return new Run(command.waitFor(), out);
  }

  public static Answer get(String path) {
    return SERVER.get(path);
  }

  public static Answer send(String method, String path, String body, String... headers) {
    return SERVER.send(method, path, body, headers);
  }

  public static Answer upload(String query, Map<String, String> files, String... headers) {
    Map<String, BodyPublisher> parts = new LinkedHashMap<>();
    files.forEach((name, content) -> parts.put(name, BodyPublishers.ofString(content)));
    return SERVER.upload(query, parts, headers);
  }
}
