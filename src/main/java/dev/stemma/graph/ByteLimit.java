package dev.stemma.graph;

import dev.stemma.util.Tasks;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.nio.NioEventLoopGroup;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The network thread of one driver, which cuts its connections once they have received too much.
 * The driver unpacks a whole row before its caller sees any of it, so counting rows comes too late.
 */
final class ByteLimit extends NioEventLoopGroup implements AutoCloseable {
  private final AtomicLong left;

  ByteLimit(long bytes) {
    super(1, Tasks.daemons("query-network"));
    left = new AtomicLong(bytes);
  }

  boolean isPassed() {
    return left.get() < 0;
  }

  @Override
  public ChannelFuture register(Channel channel) {
    channel.pipeline().addFirst(new Counter());
    return super.register(channel);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // No one waits for the thread to end.
  public void close() {
    shutdownGracefully(0, 0, TimeUnit.SECONDS);
  }

  private final class Counter extends ChannelInboundHandlerAdapter {
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The driver learns of it, and fails the query.
    public void channelRead(ChannelHandlerContext context, Object message) {
      if (message instanceof ByteBuf bytes && left.addAndGet(-bytes.readableBytes()) < 0) {
        bytes.release();
        context.close();
      } else {
        context.fireChannelRead(message);
      }
    }
  }
}
