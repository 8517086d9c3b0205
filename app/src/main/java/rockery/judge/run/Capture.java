package rockery.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains one of a program's streams, so that the program never blocks on it, and keeps its start and its end. */
final class Capture {
    private static final int TAIL_BYTES = 2048;
    private static final int PATIENCE_MILLIS = 5000;

    private final int headBytes;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();

    /** A ring of the last bytes that came after the head. */
    private final byte[] tail = new byte[TAIL_BYTES];

    private final Thread drain;
    private long pastHead;

    Capture(InputStream stream, int headBytes) {
        this.headBytes = headBytes;
        this.drain = new Thread(() -> drain(stream));
        drain.setDaemon(true);
        drain.start();
    }

    synchronized boolean overflowed() {
        return pastHead > 0;
    }

    /** Waits for the end of the stream, and returns what was kept. */
    String finish() throws InterruptedException {
        drain.join(PATIENCE_MILLIS);
        synchronized (this) {
            ByteArrayOutputStream kept = new ByteArrayOutputStream();
            kept.writeBytes(head.toByteArray());
            int end = (int) (pastHead % TAIL_BYTES);
            if (pastHead >= TAIL_BYTES) {
                kept.writeBytes((pastHead > TAIL_BYTES ? "\n[...]\n" : "").getBytes(UTF_8));
                kept.write(tail, end, TAIL_BYTES - end);
            }
            kept.write(tail, 0, end);
            return kept.toString(UTF_8).strip();
        }
    }

    private void drain(InputStream stream) {
        byte[] buffer = new byte[1 << 14];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                keep(buffer, count);
            }
        } catch (IOException killed) {
            // The stream closes with its process, and what came before that is kept.
        }
    }

    private synchronized void keep(byte[] bytes, int count) {
        int forHead = Math.min(count, headBytes - head.size());
        head.write(bytes, 0, forHead);
        for (int i = forHead; i < count; i++) {
            tail[(int) (pastHead++ % TAIL_BYTES)] = bytes[i];
        }
    }
}
