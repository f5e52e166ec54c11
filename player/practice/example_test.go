package practice_test

import (
	"fmt"
	"log"
	"net/http"

	"github.com/nerdle-player/nerdle/player/practice"
)

func Example() {
	site, err := practice.Start(practice.Options{Faults: []practice.Fault{"http-error"}})
	if err != nil {
		log.Fatal(err)
	}
	defer site.Close()
	if resp, err := http.Get(site.URL()); err == nil {
		fmt.Println(resp.Status)
		resp.Body.Close()
	}
	// Output: 503 Service Unavailable
}
