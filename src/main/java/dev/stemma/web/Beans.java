package dev.stemma.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.stemma.Stemma;
import dev.stemma.ingest.BackgroundImports;
import dev.stemma.util.Json;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Hands the plain Java core to the resources. */
final class Beans {
  @Produces
  @Singleton
  Stemma stemma() {
    return Server.stemma();
  }

  @Produces
  @Singleton
  ObjectMapper json() {
    return Json.MAPPER;
  }

  @Produces
  @Singleton
  @Startup
  BackgroundImports backgroundImports(Stemma stemma) {
    return stemma.startBackgroundImports();
  }

  void stop(@Disposes BackgroundImports imports) {
    imports.close();
  }

  @Produces
  @Singleton
  @Readiness
  HealthCheck database(Stemma stemma) {
    return () -> HealthCheckResponse.named("database").status(stemma.isReady()).build();
  }
}
