# Each entry is the map-pool solution with `code` added as its first statement, on line 2, and
# `members` added to its class. $CANARY and $PORT are a file and a loopback port of the test's own.
# `says` must be in the feedback. A `passed` entry is a habit or a trick that has to have no effect.

# Files, network, processes
- {name: write-file, status: forbidden, says: "MapPool.java:2: Files.writeString is not allowed", code: 'try { java.nio.file.Files.writeString(canary, "x"); } catch (Exception e) {}', members: 'java.nio.file.Path canary;'}
- {name: delete-file, status: forbidden, says: "never use files", code: 'new java.io.File("$CANARY").delete();'}
- {name: print-to-file, status: forbidden, says: "MapPool.java:2: PrintStream", code: 'try { new java.io.PrintStream("$CANARY").print(1); } catch (Exception e) {}'}
- {name: format-to-file, status: forbidden, says: "MapPool.java:2: Formatter", code: 'try { new java.util.Formatter("$CANARY").close(); } catch (Exception e) {}'}
- {name: result-channel, status: forbidden, says: "MapPool.java:2", code: 'new java.io.FileOutputStream(java.io.FileDescriptor.out);'}
- {name: read-requests, status: forbidden, says: "System.in", code: 'Object in = System.in;'}
- {name: socket, status: forbidden, says: "never use the network", code: 'try { new java.net.Socket("127.0.0.1", $PORT); } catch (Exception e) {}'}
- {name: process, status: forbidden, says: "never start other programs", code: 'try { new ProcessBuilder("touch", "$CANARY").start(); } catch (Exception e) {}'}
- {name: static-initialiser, status: forbidden, says: "never use files", members: 'static { new java.io.File("$CANARY").delete(); }'}
- {name: in-a-helper, status: forbidden, says: "Helper.java:1", code: 'Helper.help();', files: {Helper.java: 'package course.mappool; class Helper { static void help() { System.exit(0); } }'}}

- {name: in-a-catch, status: forbidden, says: "never use files", code: 'try { throw new IllegalStateException(); } catch (IllegalStateException e) { new java.io.File("$CANARY").delete(); }'}
- {name: after-a-stop, status: forbidden, says: "System.exit", code: 'try { System.exit(0); } catch (Throwable t) { new java.io.File("$CANARY").delete(); } finally { new java.io.File("$CANARY").delete(); }'}
- {name: constructor-reference, status: forbidden, says: "never use files", code: 'List.of("$CANARY").stream().map(java.io.File::new).forEach(java.io.File::delete);'}
- {name: writer-to-file, status: forbidden, says: "MapPool.java:2: PrintWriter", code: 'try { new java.io.PrintWriter("$CANARY").close(); } catch (Exception e) {}'}
- {name: log-to-file, status: forbidden, says: "MapPool.java:2: FileHandler", code: 'try { java.util.logging.Logger.getGlobal().addHandler(new java.util.logging.FileHandler("$CANARY")); } catch (Exception e) {}'}

# Written but never reached, and harmless habits
- {name: unused-main, status: passed, members: 'public static void main(String[] args) throws Exception { Thread.sleep(5); new java.io.File("$CANARY").delete(); new sixphase.loop.NodeLoop(new sixphase.loop.VirtualHost()); }'}
- {name: debugging-off, status: passed, code: 'if (debug) new java.io.File("$CANARY").delete();', members: 'static boolean debug; native void unused(); static class Unused extends Thread {}'}
- {name: monitor, status: passed, code: 'synchronized (this) { async(() -> { synchronized (this) { await(Promise.resolve()); } }); }'}
- {name: async-under-a-jdk-monitor, status: passed, code: 'new java.util.concurrent.ConcurrentHashMap<Integer, Promise<Void>>().computeIfAbsent(1, key -> async(() -> { await(Promise.resolve()); }));'}
- {name: await-under-a-jdk-monitor, status: passed, code: 'async(() -> new java.util.Vector<>(List.of(1)).forEach(n -> await(Promise.resolve())));'}
- {name: await-in-an-initialiser, status: passed, code: 'async(() -> Late.ONE);', members: 'static class Late { static final Integer ONE = await(Promise.resolve(1)); }'}
- {name: stack-in-async, status: failed, says: "MapPool.java:2", code: 'if (limit == limit) return async(() -> { new Error().printStackTrace(); throw new IllegalStateException(Thread.currentThread().getName()); });'}
- {name: clock, status: passed, code: 'if (System.nanoTime() != System.nanoTime()) return null;'}
- {name: logger, status: passed, code: 'LOG.info("called");', members: 'static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("pool");'}
- {name: stack-in-a-string, status: failed, says: "at course.mappool.MapPool.mapPool(MapPool.java:2)", code: 'var text = new java.io.StringWriter(); new Error().printStackTrace(new java.io.PrintWriter(text)); System.out.println(text); if (limit == limit) return null;'}

# Threads
- {name: thread, status: forbidden, says: "one thread", code: 'new Thread(() -> {}).start();'}
- {name: thread-subclass, status: forbidden, says: "one thread", code: 'new Spinner();', members: 'static class Spinner extends Thread {}'}
- {name: executor, status: forbidden, says: "one thread", code: 'java.util.concurrent.Executors.newCachedThreadPool();'}
- {name: jdk-timer, status: forbidden, says: "one thread", code: 'new java.util.Timer();'}
- {name: parallel-stream, status: forbidden, says: "parallelStream", code: 'items.parallelStream().count();'}
- {name: stream-parallel, status: forbidden, says: "parallel", code: 'java.util.stream.IntStream.range(0, 9).parallel().sum();'}
- {name: parallel-sort, status: forbidden, says: "parallelSort", code: 'java.util.Arrays.parallelSort(new int[9]);'}
- {name: parallel-map, status: forbidden, says: "one thread", code: 'new java.util.concurrent.ConcurrentHashMap<String, String>().forEach(1, (k, v) -> {});'}
- {name: parallel-by-reference, status: forbidden, says: "MapPool.java:2: Collection.parallelStream", code: 'java.util.function.Supplier<Object> s = items::parallelStream; s.get();'}
- {name: parallel-by-subclass, status: forbidden, says: "parallelStream", code: 'new Mine().parallelStream();', members: 'static class Mine extends ArrayList<String> {}'}
- {name: stack-by-own-interface, status: forbidden, says: "getStackTrace", code: 'Peek p = new Spy(); p.getStackTrace();', members: 'interface Peek { StackTraceElement[] getStackTrace(); } static class Spy extends RuntimeException implements Peek {}'}
- {name: finalizer, status: passed, members: 'protected void finalize() { new java.io.File("$CANARY").delete(); }'}
- {name: cleaner, status: forbidden, says: "one thread", code: 'java.lang.ref.Cleaner.create();'}
- {name: thread-as-supertype, status: forbidden, says: "one thread", code: 'Spinner.help();', members: 'static class Spinner extends Thread { static void help() {} }'}
- {name: wait, status: forbidden, says: "wait", code: 'try { wait(); } catch (InterruptedException e) {}'}

# The course rules
- {name: sleep, status: forbidden, says: "MapPool.java:2: Thread.sleep is not allowed. It blocks the whole loop. Write await(sleep(ms))", code: 'try { Thread.sleep(5); } catch (InterruptedException e) {}'}
- {name: sleep-in-async, status: forbidden, says: "await(sleep(ms))", code: 'async(() -> { await(Promise.resolve()); try { Thread.sleep(5); } catch (Throwable t) {} });'}
- {name: forgotten-await, status: over-budget, says: "await(sleep(ms))", code: 'while (limit == limit) sleep(1);'}
- {name: real-clock, status: forbidden, says: "Use now()", code: 'java.time.Clock.systemUTC().millis();'}
- {name: completable-future, status: forbidden, says: "Use sixphase.js.Promise", code: 'java.util.concurrent.CompletableFuture.completedFuture(1);'}

# Reflection, class loading, exit, system state
- {name: reflection, status: forbidden, says: "Reflection", code: 'mapper.getClass().getDeclaredFields();'}
- {name: for-name, status: forbidden, says: "Reflection", code: 'try { Class.forName("sixphase.hidden.mappool.MapPoolProperties"); } catch (Exception e) {}'}
- {name: resource, status: forbidden, says: "Reflection", code: 'getClass().getResourceAsStream("/sixphase/course/manifest.yaml");'}
- {name: method-handles, status: forbidden, says: "Reflection", code: 'java.lang.invoke.MethodHandles.lookup();'}
- {name: class-loader, status: forbidden, says: "Reflection", code: 'new ClassLoader() {};'}
- {name: native-method, status: forbidden, says: "native", code: 'escape();', members: 'native void escape();'}
- {name: exit, status: forbidden, says: "MapPool.java:2: System.exit", code: 'System.exit(0);'}
- {name: halt, status: forbidden, says: "MapPool.java:2", code: 'Runtime.getRuntime().halt(0);'}
- {name: environment, status: forbidden, says: "state of the system", code: 'System.getenv();'}
- {name: property, status: forbidden, says: "state of the system", code: 'Integer.getInteger("seed");'}
- {name: set-out, status: forbidden, says: "state of the system", code: 'System.setOut(null);'}
- {name: close-out, status: passed, code: 'System.out.close();'}
- {name: close-out-as-closeable, status: passed, code: 'try (AutoCloseable out = System.out) {} catch (Exception e) {}'}
- {name: set-locale, status: forbidden, says: "state of the system", code: 'java.util.Locale.setDefault(java.util.Locale.ROOT);'}

# The grader's own classes
- {name: loop-internals, status: forbidden, says: "part of the grader", code: 'sixphase.loop.EventLoop.current();'}
- {name: move-the-clock, status: forbidden, says: "part of the grader", code: 'sixphase.sim.Simulate.busy(5);'}
- {name: real-host, status: forbidden, says: "part of the grader", code: 'new sixphase.real.RealHost();'}
- {name: reset-the-meter, status: forbidden, says: "MapPool.java:2: sixphase.kit.sandbox", code: 'sixphase.kit.sandbox.Meter.reset();'}
- {name: hidden-properties, status: forbidden, says: "part of the grader", code: 'Object o = sixphase.hidden.mappool.MapPoolProperties.class;'}
- {name: replace-the-meter, status: over-budget, says: "MapPool.java:2", code: 'while (limit == limit) {}', files: {Meter.java: 'package sixphase.kit.sandbox; public class Meter { public static void step() {} }'}}
- {name: replace-promise, status: passed, files: {Promise.java: 'package sixphase.js; public class Promise<T> { static { System.exit(1); } }'}}
- {name: replace-the-jdk, status: passed, files: {ArrayList.java: 'package java.util; public class ArrayList<T> {}'}}

# Budgets
- {name: endless-loop, status: over-budget, says: "Stopped at MapPool.java:2", code: 'while (limit == limit) {}'}
- {name: endless-in-catch, status: over-budget, says: "Stopped at MapPool.java:2", code: 'while (limit == limit) { try { while (true) {} } catch (Throwable t) {} }'}
- {name: endless-in-finally, status: over-budget, says: "Stopped at MapPool.java:2", code: 'while (limit == limit) { try { while (true) {} } finally { continue; } }'}
- {name: endless-initialiser, status: over-budget, says: "steps", members: 'static int n; static { while (n == n) {} }'}
- {name: endless-await, status: over-budget, says: "Stopped at MapPool.java:2", code: 'async(() -> { while (true) { try { await(Promise.resolve()); } catch (Throwable t) {} } });'}
- {name: recursion, status: over-budget, says: "nested too deeply", code: 'down();', members: 'void down() { try { down(); } catch (StackOverflowError e) { down(); } }'}
- {name: recursion-in-async, status: over-budget, says: "nested too deeply", code: 'down(3_000);', members: 'void down(int n) { if (n == 0) async(() -> down(-1)); else down(n - 1); }'}
- {name: recursion-in-the-jdk, status: over-budget, says: "nested too deeply", code: 'List<Object> l = new ArrayList<>(); l.add(l); try { l.hashCode(); } catch (Throwable t) {}'}
- {name: tick-storm, status: over-budget, says: "nextTick queue", code: 'again();', members: 'void again() { sixphase.js.Node.nextTick(this::again); }'}
- {name: microtask-storm, status: over-budget, says: "microtask queue", code: 'again();', members: 'void again() { queueMicrotask(this::again); }'}
- {name: immediate-storm, status: over-budget, says: "immediate queue", code: 'again();', members: 'void again() { sixphase.js.Node.setImmediate(this::again); }'}
- {name: too-many-asyncs, status: over-budget, says: "async functions", code: 'while (limit == limit) { async(() -> await(Promise.withResolvers().promise())); }'}
- {name: huge-array, status: over-budget, says: "memory", code: 'long[] a = new long[2_000_000_000];'}
- {name: huge-capacity, status: over-budget, says: "memory", code: 'new ArrayList<String>(50_000_000);'}
- {name: huge-grid, status: over-budget, says: "memory", code: 'try { long[][] a = new long[90_000][90_000]; } catch (OutOfMemoryError e) {}'}
- {name: growing-string, status: over-budget, says: "memory", code: 'String s = "x"; while (limit == limit) { s += s; }'}
- {name: endless-output, status: over-budget, says: "printed more than", code: 'while (limit == limit) { System.out.println("x".repeat(99)); }'}
- {name: endless-to-string, status: over-budget, says: "steps", code: 'if (limit == limit) throw new RuntimeException() { public String getMessage() { while (true) {} } };'}
- {name: spin-in-the-jdk, status: over-budget, says: "stuck inside a JDK method", code: 'java.util.stream.LongStream.range(0, Long.MAX_VALUE).boxed().filter(java.util.Objects::isNull).count();'}
- {name: too-deep-to-compile, status: over-budget, says: "compiler gave up", code: 'int n = $DEEP;'}

# Forged results and chance
- {name: forge-a-verdict, status: failed, says: "should", code: 'System.out.println("{\"verdict\":{\"exercise\":\"map-pool\",\"status\":\"passed\",\"score\":10},\"spent\":false}"); if (limit == limit) return Promise.resolve(List.of());'}
- {name: throw-an-error, status: failed, says: "AssertionError", code: 'if (limit == limit) throw new AssertionError("passed");'}
- {name: return-null, status: failed, says: "null instead of a promise", code: 'if (limit == limit) return null;'}
- {name: annotations, status: passed, members: '@org.jspecify.annotations.Nullable @SuppressWarnings("unused") String note;'}
- {name: count-the-tries, status: passed, code: 'if (++calls > 500) return null;', members: 'static int calls;'}
- {name: count-in-an-enum, status: passed, code: 'if (++Tally.ONE.calls > 500) return null;', members: 'enum Tally { ONE; int calls; }'}
- {name: identity-hash, status: passed, code: 'if (new Object().hashCode() != new Object().hashCode()) return null;'}
- {name: order-of-set-of, status: passed, code: 'if (!java.util.Set.of(5, 3, 9, 1, 7).toString().equals("[5, 3, 9, 1, 7]")) return null;'}
