/** Working memory that queries take turns with, since much of it is as long as the vocabulary. Hold none across an await. */
export class Scratch {
  private readonly held = new Map<() => object, object>();

  /** What `make` returned when it was first asked for. */
  of<Value extends object>(make: () => Value): Value {
    if (!this.held.has(make)) this.held.set(make, make());
    return this.held.get(make) as Value;
  }
}
