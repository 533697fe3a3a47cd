const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);

/** A protocol buffer from `[field, value]` pairs, where a value is a number, text or bytes. */
const message = (...fields) =>
  Buffer.concat(
    fields.map(([field, value]) =>
      typeof value === 'number'
        ? Buffer.from([...varint(field << 3), ...varint(value)])
        : Buffer.concat([Buffer.from([...varint((field << 3) | 2), ...varint(value.length)]), Buffer.from(value)]),
    ),
  );

const [FLOAT, INT64] = [1, 7];
const tensorNamed = (name, type) => message([1, name], [2, message([1, message([1, type])])]);

/** The files of an ONNX sentence encoder that only looks each token up in `vectors`. Field numbers are from onnx.proto. */
export function tinyEncoder(vectors) {
  const table = Float32Array.from(Object.values(vectors).flat());
  const tokens = Object.keys(vectors);
  const graph = message(
    [1, message([1, 'table'], [1, 'input_ids'], [2, 'last_hidden_state'], [4, 'Gather'])],
    [2, 'tiny'],
    [
      5,
      message(
        [1, tokens.length],
        [1, table.length / tokens.length],
        [2, FLOAT],
        [8, 'table'],
        [9, new Uint8Array(table.buffer)],
      ),
    ],
    [11, tensorNamed('input_ids', INT64)],
    [12, tensorNamed('last_hidden_state', FLOAT)],
  );
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  return {
    'onnx/model.onnx': message([1, 8], [7, graph], [8, message([2, 13])]),
    'tokenizer.json': JSON.stringify({
      added_tokens: [],
      normalizer: { type: 'Lowercase' },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls: ['[CLS]', vocab['[CLS]']], sep: ['[SEP]', vocab['[SEP]']] },
      decoder: null,
      model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
    }),
  };
}
