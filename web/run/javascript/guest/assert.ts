// Node's `assert`, as far as learners' own tests use it.

class AssertionError extends Error {
  override name = "AssertionError";
}

type Same = (a: unknown, b: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
const loosely: Same = (a, b) => a == b;

const deeply =
  (same: Same): Same =>
  (a, b) => {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return same(a, b);
    if (Array.isArray(a) !== Array.isArray(b)) return false;
    const entriesOf = (item: object) =>
      item instanceof Map || item instanceof Set ? [...item.entries()] : Object.entries(item);
    const [ours, theirs] = [entriesOf(a), new Map(entriesOf(b))];
    return (
      ours.length === theirs.size && ours.every(([key, item]) => theirs.has(key) && deeply(same)(item, theirs.get(key)))
    );
  };

function ok(truth: unknown, message = "Assertion failed"): void {
  if (!truth) throw new AssertionError(message);
}

function fails(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}

function assertWith(same: Same) {
  const expect = (compare: Same, wanted: boolean) => (a: unknown, b: unknown, message?: string) =>
    ok(compare(a, b) === wanted, message);
  return Object.assign((truth: unknown, message?: string) => ok(truth, message), {
    AssertionError,
    ok,
    fail: (message?: string) => ok(false, message),
    equal: expect(same, true),
    notEqual: expect(same, false),
    deepEqual: expect(deeply(same), true),
    notDeepEqual: expect(deeply(same), false),
    strictEqual: expect(Object.is, true),
    notStrictEqual: expect(Object.is, false),
    deepStrictEqual: expect(deeply(Object.is), true),
    notDeepStrictEqual: expect(deeply(Object.is), false),
    match: (text: string, pattern: RegExp, message?: string) => ok(pattern.test(text), message),
    throws: (action: () => unknown) => ok(fails(action), "Missing expected exception"),
    doesNotThrow: (action: () => unknown) => ok(!fails(action), "Got unwanted exception"),
  });
}

export const assert = Object.assign(assertWith(loosely), { strict: assertWith(Object.is) });
