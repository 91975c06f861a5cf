"""A large parser that labels plain text for the small one to learn from. It never ships.

    python train/teacher.py learn DATA WEIGHTS
    python train/teacher.py label WEIGHTS SENTENCES LABELLED

It is a pretrained encoder with a biaffine scorer of arcs (Dozat and Manning 2017), fine-tuned on the treebanks.
SENTENCES holds a JSON list of tokens on each line, and LABELLED gets records like those of a treebank.
"""

import gzip
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

ENCODER = "intfloat/e5-small-v2"
# Syntax lies in the middle layers, so the last ones are left off.
LAYERS = 8
EPOCHS = 3
BATCH_PIECES = 512
LONGEST_SENTENCE = 80
ARC_WIDTH = 256

Record = dict[str, Any]


def records(data: Path, name: str) -> list[Record]:
    with gzip.open(data / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def words_of(sentences: list[Record]) -> list[list[str]]:
    return [[token[:24] for token in sentence["tokens"]] for sentence in sentences]


class Teacher(nn.Module):
    def __init__(self, tags: list[str], relations: list[str]) -> None:
        super().__init__()
        self.tags, self.relations = tags, relations
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        # Dropout inside the encoder would double the time on a processor.
        settings = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0, "attn_implementation": "eager"}
        self.encoder = AutoModel.from_pretrained(ENCODER, num_hidden_layers=LAYERS, **settings)
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        # The encoder reads lower case.
        self.capitals = nn.Embedding.from_pretrained(torch.zeros(3, width), freeze=False)
        self.norm = nn.Sequential(nn.LayerNorm(width), nn.Dropout(0.15))
        self.tagger = nn.Linear(width, len(tags))
        self.as_child, self.as_head = (nn.Sequential(nn.Linear(width, ARC_WIDTH), nn.GELU()) for _ in range(2))
        self.arc = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.distances = nn.Linear(ARC_WIDTH, 17)
        self.labeller = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, len(relations)))

    def batches(self, sentences: list[Record], pieces: int) -> list[list[Record]]:
        """Sentences of like length go together, which wastes little on padding."""
        lengths = map(len, self.tokenizer(words_of(sentences), is_split_into_words=True).input_ids)
        groups: list[list[Record]] = [[]]
        for length, sentence in sorted(zip(lengths, sentences), key=lambda pair: pair[0]):
            if (len(groups[-1]) + 1) * length > pieces:
                groups.append([])
            groups[-1].append(sentence)
        return groups

    def forward(self, batch: list[Record], heads: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Scores of each token's tag, head and relation. Place 0 is the root."""
        words = words_of(batch)
        pieces = self.tokenizer(words, is_split_into_words=True, padding=True, return_tensors="pt")
        size = 1 + max(map(len, words))
        firsts, capitals = [[0] * size for _ in batch], [[0] * pieces.input_ids.shape[1] for _ in batch]
        for row, own in enumerate(words):
            for place, word in reversed(list(enumerate(pieces.word_ids(row)))):
                if word is not None:
                    firsts[row][word + 1] = place
                    capitals[row][place] = own[word][0].isupper() + (own[word].isupper() and len(own[word]) > 1)
        inputs = self.encoder.embeddings.word_embeddings(pieces.input_ids) + self.capitals(torch.tensor(capitals))
        states = self.encoder(inputs_embeds=inputs, attention_mask=pieces.attention_mask).last_hidden_state
        rows, places = torch.arange(len(batch))[:, None], torch.arange(size)
        states = self.norm(states[rows, torch.tensor(firsts)])
        child = self.as_child(states)
        offsets = ((places[None] - places[:, None]).clamp(-8, 8) + 8).expand(len(batch), -1, -1)
        arcs = self.arc(child) @ self.as_head(states).mT / 4 + self.distances(child).gather(2, offsets)
        padding = places[None] > torch.tensor(list(map(len, words)))[:, None]
        arcs = arcs.float().masked_fill(padding[:, None] | torch.eye(size, dtype=torch.bool), -1e4)
        chosen = arcs.argmax(2) if heads is None else heads.clamp(min=0)
        return self.tagger(states), arcs, self.labeller(torch.cat([states, states[rows, chosen]], 2))

    def loss(self, batch: list[Record]) -> Tensor:
        def column(values: Iterator[list[int]]) -> Tensor:
            return nn.utils.rnn.pad_sequence([torch.tensor([-100, *own]) for own in values], True, -100)

        tags = column([self.tags.index(tag) for tag in sentence["xpos"]] for sentence in batch)
        heads = column(sentence["heads"] for sentence in batch)
        relations = column([self.relations.index(name) for name in sentence["deprels"]] for sentence in batch)
        with torch.autocast("cpu", torch.bfloat16):
            scores = self(batch, heads)
        pairs = zip(scores, (tags, heads, relations))
        return torch.stack([nn.functional.cross_entropy(ours.float().mT, gold) for ours, gold in pairs]).sum()

    @torch.inference_mode()
    def label(self, sentences: list[Record]) -> Iterator[tuple[Record, Record]]:
        self.eval()
        for batch in self.batches(sentences, 2 * BATCH_PIECES):
            with torch.autocast("cpu", torch.bfloat16):
                choices = [scores.argmax(2).tolist() for scores in self(batch)]
            for sentence, *own in zip(batch, *choices):
                tags, heads, relations = (values[1 : 1 + len(sentence["tokens"])] for values in own)
                xpos, deprels = [self.tags[tag] for tag in tags], [self.relations[name] for name in relations]
                yield sentence, {"tokens": sentence["tokens"], "xpos": xpos, "heads": heads, "deprels": deprels}


def attachment(teacher: Teacher, sentences: list[Record]) -> float:
    def arcs(record: Record) -> list[tuple[int, str]]:
        return [(head, name.split(":")[0]) for head, name in zip(record["heads"], record["deprels"])]

    right = [a == b for gold, ours in teacher.label(sentences) for a, b in zip(arcs(gold), arcs(ours))]
    return 100 * sum(right) / len(right)


def learn(data: str, weights: str) -> None:
    random.seed(1)
    torch.manual_seed(1)
    held_out = {record["id"] for record in records(Path(data), "keypoints/test")}
    treebanks = records(Path(data), "syntax/ewt.tagged.train") + records(Path(data), "syntax/gum-open.tagged.train")
    sentences = [s for s in treebanks if s["doc"] not in held_out and len(s["tokens"]) <= LONGEST_SENTENCE]
    teacher = Teacher(*(sorted({name for s in sentences for name in s[key]}) for key in ("xpos", "deprels")))
    own = [weight for name, weight in teacher.named_parameters() if not name.startswith("encoder")]
    optimizer = torch.optim.AdamW([{"params": teacher.encoder.parameters()}, {"params": own}], fused=True)
    steps = EPOCHS * len(teacher.batches(sentences, BATCH_PIECES))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [2.5e-4, 2e-3], steps, pct_start=0.08, anneal_strategy="linear", cycle_momentum=False)
    for epoch in range(1, EPOCHS + 1):
        teacher.train()
        random.shuffle(sentences)
        groups = teacher.batches(sentences, BATCH_PIECES)
        for batch in random.sample(groups, len(groups)):
            teacher.loss(batch).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        score = attachment(teacher, records(Path(data), "syntax/ewt.tagged.dev"))
        print(f"teacher, epoch {epoch}: labelled attachment {score:.1f} on ewt.tagged.dev", flush=True)
    torch.save([teacher.tags, teacher.relations, teacher.state_dict()], weights)


def label(weights: str, sentences: str, labelled: str) -> None:
    tags, relations, state = torch.load(weights)
    teacher = Teacher(tags, relations)
    teacher.load_state_dict(state)
    teacher.encoder.bfloat16()
    teacher.capitals.bfloat16()
    with open(sentences, encoding="utf-8") as lines, open(labelled, "w", encoding="utf-8") as output:
        for _, record in teacher.label([{"tokens": json.loads(line)} for line in lines]):
            print(json.dumps(record), file=output)


if __name__ == "__main__":
    # Threads that wait for each other lose more than they gain on a busy machine.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    if sys.argv[1] == "learn":
        learn(*sys.argv[2:])
    else:
        label(*sys.argv[2:])
