package org.nonet.export.nxt.internal.brick;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.export.nxt.internal.brick.HeapArray.Text;

/**
 * The program's words, each a number or a reference: first the static fields, then a stack of
 * variables and operands. A long is two words, the high one first.
 */
final class Memory {
  /** What the firmware leaves free for a small program. */
  private static final int HEAP_BYTES = 59_172;

  private final int[] numbers;
  private final @Nullable Object[] references;
  private int top;

  /** Live bytes when they were last counted, plus all that was allocated since. */
  private long allocated;

  Memory(int staticWords) {
    numbers = new int[staticWords + HEAP_BYTES / 4];
    references = new @Nullable Object[numbers.length];
    top = staticWords;
  }

  int top() {
    return top;
  }

  /** Drops words, or adds zeroed ones. */
  void setTop(int word) {
    if (word > top) {
      Arrays.fill(numbers, top, word, 0);
      Arrays.fill(references, top, word, null);
    }
    top = word;
  }

  void push(int value) {
    references[top] = null;
    numbers[top++] = value;
  }

  void pushLong(long value) {
    push((int) (value >> 32));
    push((int) value);
  }

  void pushReference(@Nullable Object reference) {
    references[top] = reference;
    numbers[top++] = 0;
  }

  int pop() {
    return numbers[--top];
  }

  long popLong() {
    long low = pop() & 0xFFFF_FFFFL;
    return (long) pop() << 32 | low;
  }

  @Nullable
  Object popReference() {
    return references[--top];
  }

  HeapArray popArray() {
    return (HeapArray) popObject();
  }

  /** Takes a string, and returns its characters. */
  HeapArray popText() {
    return ((Text) popObject()).characters();
  }

  private Object popObject() {
    Object reference = popReference();
    if (reference == null) {
      throw ProgramException.thrown("a NullPointerException");
    }
    return reference;
  }

  void load(int word) {
    copy(word, top++);
  }

  void store(int word) {
    copy(--top, word);
  }

  void increment(int word, int amount) {
    numbers[word] += amount;
  }

  /** Copies the top words, and slips the copy in below so many further ones. */
  void duplicate(int count, int below) {
    int start = top - count - below;
    for (int word = top - 1; word >= start; word--) {
      copy(word, word + count);
    }
    for (int index = 0; index < count; index++) {
      copy(top + index, start + index);
    }
    top += count;
  }

  private void copy(int from, int to) {
    numbers[to] = numbers[from];
    references[to] = references[from];
  }

  HeapArray allocate(int type, int length) {
    if (length < 0) {
      throw ProgramException.thrown("a NegativeArraySizeException");
    }
    long bytes = HeapArray.bytesFor(type, length);
    if (allocated + bytes > HEAP_BYTES) {
      allocated = liveBytes();
    }
    allocated += bytes;
    if (allocated > HEAP_BYTES) {
      throw ProgramException.thrown("an OutOfMemoryError");
    }
    return new HeapArray(type, length);
  }

  private long liveBytes() {
    Set<HeapArray> live = new HashSet<>();
    for (int word = 0; word < top; word++) {
      if (references[word] instanceof HeapArray array) {
        live.add(array);
      } else if (references[word] instanceof Text text) {
        live.add(text.characters());
      }
    }
    return 4L * top + live.stream().mapToLong(HeapArray::bytes).sum();
  }
}
