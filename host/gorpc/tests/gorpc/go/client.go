// Calls the Blackjack service at the given address, well and badly, and fails at the first wrong answer.
package main

import (
	"log"
	"net/rpc"
	"os"
	"strings"
)

const method = "CommandService.ExecuteCommand"

type Args struct{ Command string }
type Reply struct{ Result string }

// Wider has a field that the server does not know, and must skip.
type Wider struct {
	Tags    map[string][]int
	Command string
}

func expect(client *rpc.Client, name string, args any, wanted string) {
	var reply Reply
	answer := ""
	if err := client.Call(name, args, &reply); err != nil {
		answer = "error: " + err.Error()
	}
	if answer += reply.Result; !strings.HasPrefix(answer, wanted) {
		log.Fatalf("%s gave %q, which does not begin with %q", name, answer, wanted)
	}
}

func main() {
	client, err := rpc.Dial("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	const inRound = "[🃏] Dealer: 🂠 "
	expect(client, method, Args{}, "[🐧] ")
	expect(client, method, &Args{"start"}, inRound)

	expect(client, "CommandService.Deal", Args{"stand"}, "error: rpc: can't find method")
	expect(client, "Casino.ExecuteCommand", Args{"stand"}, "error: rpc: can't find service")
	expect(client, method, "stand", "error: The argument")
	expect(client, method, struct{ Command int }{1}, "error: The argument")
	expect(client, method, Args{"\xd2\xaa\xc5\xc6"}, inRound)
	expect(client, method, Args{strings.Repeat("x", 60000)}, inRound)
	expect(client, method, Wider{map[string][]int{"a": {1}}, "help"}, inRound)

	calls := make([]*rpc.Call, 100)
	for i := range calls {
		calls[i] = client.Go(method, Args{"help"}, new(Reply), nil)
	}
	for _, call := range calls {
		if <-call.Done; !strings.HasPrefix(call.Reply.(*Reply).Result, inRound) {
			log.Fatalf("one of many calls at once gave %v, %v", call.Reply, call.Error)
		}
	}

	expect(client, method, Args{strings.Repeat("x", 70000)}, "error: A message is longer")
}
