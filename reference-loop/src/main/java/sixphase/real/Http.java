package sixphase.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import sixphase.loop.world.Failure;
import sixphase.loop.world.World.Reply;

/** The JDK's HTTP client, made when it is first needed. Its calls block, so a pool makes them. */
final class Http {
  private final Executor pool;
  private @Nullable HttpClient client;

  /** Java 17's client cannot be closed. Made inside a group, its thread can be found and ended. */
  private @Nullable ThreadGroup group;

  Http(Executor pool) {
    this.pool = pool;
  }

  /** Interrupting the caller cancels the request and closes its connection. */
  Reply get(URI url) throws IOException, InterruptedException {
    try {
      HttpResponse<String> response =
          client().send(HttpRequest.newBuilder(url).build(), BodyHandlers.ofString(UTF_8));
      return new Reply(response.statusCode(), response.body());
    } catch (ConnectException refused) {
      throw Failure.refused(url.getAuthority());
    }
  }

  synchronized void close() {
    if (group != null) {
      Thread[] found = new Thread[group.activeCount()];
      List<Thread> threads = Arrays.asList(found).subList(0, group.enumerate(found));
      threads.forEach(Thread::interrupt);
      Threads.awaitEnd(threads);
    }
  }

  private synchronized HttpClient client() {
    if (client == null) {
      HttpClient.Builder builder =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .followRedirects(HttpClient.Redirect.NORMAL)
              .proxy(HttpClient.Builder.NO_PROXY)
              .executor(pool);
      group = new ThreadGroup("sixphase-http");
      client =
          CompletableFuture.supplyAsync(builder::build, build -> new Thread(group, build).start())
              .join();
    }
    return client;
  }
}
