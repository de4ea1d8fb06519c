package dev.stemma.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.testing.Harness;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.ssl.ClientAuth;
import org.neo4j.configuration.ssl.SslPolicyConfig;
import org.neo4j.configuration.ssl.SslPolicyScope;
import org.neo4j.driver.exceptions.ClientException;
import org.neo4j.harness.Neo4j;

@Tag("slow")
class MisconfiguredServerTest {
  private static void assertSays(String uri, String password, String remedy) {
    assertThatThrownBy(
            () -> Graph.connect(new ServerAddress(uri, "neo4j", password, Optional.empty())))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(remedy);
  }

  @Test
  void aServerWithTlsAndItsFirstPassword(@TempDir Path home) throws Exception {
    Path folder = Files.createDirectories(home.resolve("tls"));
    new ProcessBuilder(
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=localhost",
            "-keyout",
            "private.key",
            "-out",
            "public.crt")
        .directory(folder.toFile())
        .start()
        .waitFor();
    SslPolicyConfig tls = SslPolicyConfig.forScope(SslPolicyScope.BOLT);
    try (Neo4j neo4j =
        Harness.neo4j()
            .withConfig(GraphDatabaseSettings.auth_enabled, true)
            .withConfig(BoltConnector.encryption_level, BoltConnector.EncryptionLevel.REQUIRED)
            .withConfig(tls.enabled, true)
            .withConfig(tls.base_directory, folder)
            .withConfig(tls.client_auth, ClientAuth.NONE)
            .build()) {
      String server = "://127.0.0.1:" + neo4j.boltURI().getPort();

      for (String scheme : List.of("bolt", "neo4j")) {
        assertSays(scheme + server, "neo4j", "If it requires TLS, write +s");
        assertSays(scheme + "+s" + server, "neo4j", "write +ssc for +s");
        assertSays(scheme + "+ssc" + server, "neo4j", "password changed first");
      }
      assertSays("bolt+ssc" + server, "wrong", "did not accept");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bolt+s", "neo4j+ssc"})
  void aServerWithoutTls(String scheme) {
    assertSays(Harness.ADDRESS.uri().replace("bolt", scheme), "", "does not speak TLS");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bolt", "neo4j+s"})
  void noServer(String scheme) throws IOException {
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    assertSays(scheme + "://127.0.0.1:" + port, "", "cannot be reached");
  }

  /** Neo4j Community has neither roles nor clusters. */
  @ParameterizedTest
  @CsvSource({
    "Security.Forbidden, architect",
    "Cluster.NotALeader, neo4j://",
    "General.ForbiddenOnReadOnlyDatabase, writable",
    "Security.TokenExpired, login"
  })
  void aRefusalThatOnlyOtherEditionsGive(String code, String remedy) {
    assertThat(
            Neo4jFailures.explain(
                new ClientException("Neo.ClientError." + code, ""), Harness.ADDRESS))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(remedy);
  }

  @Test
  void theIndexOfLinkTypesIsDroppedUnderAnyName() {
    Harness.GRAPH.write(
        Cypher.of("CREATE LOOKUP INDEX other_name FOR ()-[link]-() ON EACH type(link)"));

    Harness.GRAPH.write(Cypher.of("MATCH (schema:StemmaSchema) SET schema.version = 1"));

    Schema.migrate(Harness.GRAPH);

    assertThat(
            Harness.GRAPH.read(Cypher.of("SHOW LOOKUP INDEXES"), row -> row.string("entityType")))
        .containsExactly("NODE");
  }
}
