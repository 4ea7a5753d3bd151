// Command verify checks a node's log with Go's note and tlog packages, which share no code
// with flipledger. It prints a line for each check that holds, and exits 1 at the first that
// does not.
package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type checkpoint struct {
	origin string
	tlog.Tree
}

func main() {
	url := flag.String("url", "", "the node")
	key := flag.String("key", "", "a verifier key, in place of the node's own")
	bundle := flag.String("bundle", "", "a file with a match's or a draw's bundle")
	earlier := flag.String("earlier", "", "a file with an earlier checkpoint")
	flag.Parse()
	if *url == "" || *bundle == "" || *earlier == "" {
		flag.Usage()
		os.Exit(2)
	}
	log := newNode(*url)

	keys, err := readKey(log, *key)
	must("key", err)
	signed, err := log.get("/v1/log/checkpoint")
	must("checkpoint", err)
	latest, err := openCheckpoint(signed, keys)
	must("checkpoint", err)
	fmt.Println("checkpoint", latest.N)

	hashes := tlog.TileHashReader(latest.Tree, log)
	count, err := checkEntries(log, latest, hashes)
	must("entries", err)
	fmt.Println("entries", count)

	index, covering, err := checkBundle(*bundle, keys)
	must("inclusion", err)
	must("inclusion", checkConsistent(covering, latest, hashes))
	fmt.Println("inclusion", index)

	signed, err = os.ReadFile(*earlier)
	must("consistency", err)
	old, err := openCheckpoint(signed, keys)
	must("consistency", err)
	must("consistency", checkConsistent(old, latest, hashes))
	fmt.Println("consistency", old.N)
}

func must(check string, err error) {
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", check, err)
		os.Exit(1)
	}
}

func readKey(log *node, given string) (note.Verifiers, error) {
	served := struct{ Key string }{given}
	if given == "" {
		body, err := log.get("/v1/audit/key")
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(body, &served); err != nil {
			return nil, err
		}
	}
	verifier, err := note.NewVerifier(served.Key)
	if err != nil {
		return nil, err
	}
	return note.VerifierList(verifier), nil
}

// tlog.ParseTree takes only the origin of Go's own checksum database.
func openCheckpoint(signed []byte, keys note.Verifiers) (checkpoint, error) {
	opened, err := note.Open(signed, keys)
	if err != nil {
		return checkpoint{}, err
	}
	lines := strings.Split(opened.Text, "\n")
	if len(lines) != 4 {
		return checkpoint{}, errors.New("not an origin, a size and a root")
	}
	size, err := strconv.ParseInt(lines[1], 10, 64)
	if err != nil {
		return checkpoint{}, err
	}
	root, err := hashFrom(base64.StdEncoding.DecodeString(lines[2]))
	return checkpoint{lines[0], tlog.Tree{N: size, Hash: root}}, err
}

func hashFrom(raw []byte, err error) (tlog.Hash, error) {
	var hash tlog.Hash
	if err == nil && len(raw) != tlog.HashSize {
		err = fmt.Errorf("a hash of %d bytes", len(raw))
	}
	copy(hash[:], raw)
	return hash, err
}

// Each entry is proved up to the signed root, so that no tile is taken on trust.
func checkEntries(log *node, tree checkpoint, hashes tlog.HashReader) (int64, error) {
	var index int64
	for index < tree.N {
		tile := tlog.Tile{H: height, L: -1, N: index / width, W: width}
		if left := tree.N - index; left < width {
			tile.W = int(left)
		}
		data, err := log.tile(tile)
		if err != nil {
			return index, err
		}
		for i := 0; i < tile.W; i++ {
			if len(data) < 2 || len(data) < 2+int(binary.BigEndian.Uint16(data)) {
				return index, fmt.Errorf("entry %d is cut short", index)
			}
			end := 2 + int(binary.BigEndian.Uint16(data))
			proof, err := tlog.ProveRecord(tree.N, index, hashes)
			if err == nil {
				err = tlog.CheckRecord(proof, tree.N, tree.Hash, index, tlog.RecordHash(data[2:end]))
			}
			if err != nil {
				return index, fmt.Errorf("entry %d: %w", index, err)
			}
			data, index = data[end:], index+1
		}
		if len(data) > 0 {
			return index, fmt.Errorf("bytes left over after entry %d", index-1)
		}
	}
	return index, nil
}

// checkBundle returns the receipt's index, and the checkpoint that the bundle proves it under.
func checkBundle(file string, keys note.Verifiers) (int64, checkpoint, error) {
	var bundle struct {
		Receipt   string
		Inclusion struct {
			Index      int64
			Proof      []string
			Checkpoint string
		}
	}
	body, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(body, &bundle)
	}
	if err != nil {
		return 0, checkpoint{}, err
	}
	leaf, err := leafOf(bundle.Receipt, keys)
	if err != nil {
		return 0, checkpoint{}, err
	}
	tree, err := openCheckpoint([]byte(bundle.Inclusion.Checkpoint), keys)
	if err != nil {
		return 0, tree, err
	}
	proof := make(tlog.RecordProof, len(bundle.Inclusion.Proof))
	for i, step := range bundle.Inclusion.Proof {
		if proof[i], err = hashFrom(hex.DecodeString(step)); err != nil {
			return 0, tree, err
		}
	}
	index := bundle.Inclusion.Index
	return index, tree, tlog.CheckRecord(proof, tree.N, tree.Hash, index, tlog.RecordHash(leaf))
}

// leafOf opens a receipt and builds its leaf, as docs/auditors/formats.md describes it.
func leafOf(receipt string, keys note.Verifiers) ([]byte, error) {
	opened, err := note.Open([]byte(receipt), keys)
	if err != nil {
		return nil, err
	}
	title, body, _ := strings.Cut(opened.Text, "\n")
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(body), &fields); err != nil {
		return nil, err
	}
	kind := strings.TrimSuffix(strings.TrimPrefix(title, "flipledger "), " v1")
	at := fields["at_ms"]
	if kind == "receipt" {
		at = fields["settled_ms"]
	}
	// With sorted keys and no HTML escapes, this is canonical JSON for any printable receipt.
	var leaf bytes.Buffer
	encoder := json.NewEncoder(&leaf)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(map[string]any{"at_ms": at, "note": receipt, "type": kind})
	return bytes.TrimSuffix(leaf.Bytes(), []byte("\n")), err
}

func checkConsistent(old, latest checkpoint, hashes tlog.HashReader) error {
	if old.origin != latest.origin {
		return fmt.Errorf("the origin %q is not %q", old.origin, latest.origin)
	}
	proof, err := tlog.ProveTree(latest.N, old.N, hashes)
	if err != nil {
		return err
	}
	return tlog.CheckTree(proof, latest.N, latest.Hash, old.N, old.Hash)
}
