package dev.stemma.web;

import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.core.Application;

/** Every route asks the database, so none may run on the event loop. */
@Blocking
public class Routes extends Application {}
