/** One search's working memory. Its queries take turns with it, since much of it is as long as the vocabulary. */
export class Scratch {
  private readonly held = new Map<() => object, object>();

  /** What `make` returned when this search first asked for it. */
  of<Value extends object>(make: () => Value): Value {
    if (!this.held.has(make)) this.held.set(make, make());
    return this.held.get(make) as Value;
  }
}
