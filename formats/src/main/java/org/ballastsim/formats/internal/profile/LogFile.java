package org.ballastsim.formats.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.ballastsim.formats.internal.text.Encodings;

/**
 * The lines of a log, which stay in the file and are read a block at a time. A reader may therefore look anywhere in a
 * log of any length, for as long as the channel is open. The list is for one thread.
 */
final class LogFile extends AbstractList<String> implements RandomAccess {
    /** A longer line, in characters, is no part of a table and is left out. */
    private static final int LONGEST_LINE = 4000;

    /** In bytes. Half a block is more than the longest line in any encoding. */
    private static final int BLOCK = 1 << 15;

    /** Readers go over a table several times, and most tables fit in so many blocks. */
    private static final int KEPT_BLOCKS = 32;

    /** Bytes of the file that hold {@code lines} whole lines. */
    private record Block(long position, int bytes, int lines) {}

    private final SeekableByteChannel channel;
    private final Charset charset;
    private final List<Block> blocks = new ArrayList<>();
    private final IntArrayList firstLines = new IntArrayList();
    private final Int2ObjectLinkedOpenHashMap<List<String>> kept = new Int2ObjectLinkedOpenHashMap<>();
    private int size;
    private List<String> current = List.of();
    private int firstOfCurrent;

    LogFile(SeekableByteChannel channel) throws IOException {
        this.channel = channel;
        byte[] head = read(0, 8);
        charset = charset(head);
        ByteOrderMark mark = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(head))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .getBOM();
        findBlocks(mark == null ? 0 : mark.length());
    }

    /** The encoding in which {@link Encodings} would read the whole file. */
    private Charset charset(byte[] head) throws IOException {
        String start = Encodings.decodeLog(head);
        for (Charset wide : List.of(UTF_16LE, UTF_16BE)) {
            // The first two bytes may be a byte-order mark.
            if (head.length == 8 && start.endsWith(new String(head, 2, 6, wide))) {
                return wide;
            }
        }
        CharsetDecoder utf8 = UTF_8.newDecoder();
        var bytes = ByteBuffer.allocate(BLOCK);
        var text = CharBuffer.allocate(BLOCK);
        for (channel.position(0); channel.read(bytes) > 0; bytes.compact()) {
            if (utf8.decode(bytes.flip(), text.clear(), false).isError()) {
                return Charset.forName("windows-1252");
            }
        }
        return UTF_8;
    }

    private void findBlocks(long start) throws IOException {
        long position = start;
        for (boolean last = false; !last; ) {
            byte[] bytes = read(position, BLOCK);
            last = bytes.length < BLOCK;
            int whole = last ? bytes.length : endOfLastLine(bytes);
            int count = (int) lines(bytes, whole).count();
            if (count > Integer.MAX_VALUE - size) {
                throw new IOException("it has too many lines; cut out its table, as with tail");
            } else if (count > 0) {
                blocks.add(new Block(position, whole, count));
                firstLines.add(size);
                size += count;
            }
            // Of a line that fills the block, enough is left over that the next block also finds it too long.
            position += whole > 0 ? whole : BLOCK / 2;
        }
    }

    /** It is 0 if no line ends here. A carriage return at the very end does not count, as a line feed may follow. */
    private int endOfLastLine(byte[] bytes) {
        byte[] lineFeed = "\n".getBytes(charset);
        byte[] carriageReturn = "\r".getBytes(charset);
        int width = lineFeed.length;
        for (int end = bytes.length; end > 0; end -= width) {
            if (Arrays.equals(bytes, end - width, end, lineFeed, 0, width)
                    || (end < bytes.length && Arrays.equals(bytes, end - width, end, carriageReturn, 0, width))) {
                return end;
            }
        }
        return 0;
    }

    private Stream<String> lines(byte[] bytes, int length) {
        return new String(bytes, 0, length, charset).lines().filter(line -> line.length() <= LONGEST_LINE);
    }

    /** There are fewer bytes only at the end of the file. */
    private byte[] read(long position, int length) throws IOException {
        var bytes = ByteBuffer.allocate(length);
        int count = IOUtils.read(channel.position(position), bytes);
        return count == length ? bytes.array() : Arrays.copyOf(bytes.array(), count);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String get(int line) {
        if (line < firstOfCurrent || line - firstOfCurrent >= current.size()) {
            int found = Arrays.binarySearch(firstLines.elements(), 0, blocks.size(), Objects.checkIndex(line, size));
            int block = found >= 0 ? found : -found - 2;
            current = kept.containsKey(block) ? kept.get(block) : load(blocks.get(block));
            firstOfCurrent = firstLines.getInt(block);
            kept.putAndMoveToLast(block, current);
            if (kept.size() > KEPT_BLOCKS) {
                kept.removeFirst();
            }
        }
        return current.get(line - firstOfCurrent);
    }

    private List<String> load(Block block) {
        try {
            byte[] bytes = read(block.position(), block.bytes());
            List<String> lines = lines(bytes, bytes.length).map(LogLines::clean).toList();
            if (lines.size() != block.lines()) {
                throw new IOException("it changed while it was being read; try again");
            }
            return lines;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
