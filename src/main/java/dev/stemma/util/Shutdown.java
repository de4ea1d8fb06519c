package dev.stemma.util;

/** Whether the process has been told to stop. Work that fails from then on is no news. */
public final class Shutdown {
  private static final Thread NO_HOOK = new Thread(() -> {});

  private Shutdown() {}

  /** Java says so only by refusing to change its hooks. A flag of our own could be set too late. */
  public static boolean isUnderWay() {
    try {
      Runtime.getRuntime().removeShutdownHook(NO_HOOK);
      return false;
    } catch (IllegalStateException shuttingDown) {
      return true;
    }
  }
}
