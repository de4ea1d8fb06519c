package dev.stemma.web;

import dev.stemma.util.Shutdown;
import io.quarkus.logging.LoggingFilter;
import java.util.logging.Filter;
import java.util.logging.LogRecord;

/** Stopping the server fails whatever is under way, in Quarkus too, and none of that is a fault. */
@LoggingFilter(name = "quiet-while-stopping")
public final class QuietWhileStopping implements Filter {
  @Override
  public boolean isLoggable(LogRecord entry) {
    return !Shutdown.isUnderWay();
  }
}
