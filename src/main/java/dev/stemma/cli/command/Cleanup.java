package dev.stemma.cli.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Closes what a command has opened, the last first, also when the user presses Ctrl-C. */
public final class Cleanup implements AutoCloseable {

  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final Thread hook = new Thread(this::runSteps);

  public Cleanup() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Holds the lock while opening, so that a signal waits for what it will have to close. */
  public synchronized <T> T open(Supplier<T> opening, Consumer<T> closing) {
    T resource = opening.get();
    steps.push(() -> closing.accept(resource));
    return resource;
  }

  private synchronized void runSteps() {
    while (!steps.isEmpty()) {
      steps.pop().run();
    }
  }

  @Override
  public void close() {
    runSteps();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook has nothing left to do.
    }
  }
}
