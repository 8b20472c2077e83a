package stack

import (
	"encoding/base64"
	"math"
	"net/http"
	"reflect"
	"strings"
)

// Units are DynamoDB's request units.
type Units struct{ Read, Write float64 }

// Capacity prices calls that were made under Metered conditions, by the rules in DynamoDB's developer guide.
// dynalite's own figures leave out index writes and empty reads.
func Capacity(calls []Call) (units Units) {
	for _, call := range calls {
		if call.Retried() {
			continue // the local server was slow, and has the first attempt too
		}
		switch call.Operation {
		case "GetItem":
			units.Read += readUnits(call, size(call.Reply["Item"]))
		case "Query":
			total := 0
			for _, item := range call.Reply["Items"].([]any) {
				total += size(item)
			}
			units.Read += readUnits(call, total)
		case "BatchGetItem":
			for table, wanted := range call.Request["RequestItems"].(map[string]any) {
				found := call.Reply["Responses"].(map[string]any)[table].([]any)
				for _, item := range found {
					units.Read += readUnits(call, size(item))
				}
				missing := len(wanted.(map[string]any)["Keys"].([]any)) - len(found)
				units.Read += float64(missing) * readUnits(call, 0)
			}
		case "PutItem", "DeleteItem", "UpdateItem":
			units.Write += writeUnits(call)
		case http.MethodHead, http.MethodPut: // S3's
		default:
			panic("cannot price " + call.Operation)
		}
	}
	return units
}

// reveal edits a request so that its reply shows what it is charged for.
func reveal(call Call) {
	switch call.Operation {
	case "Query":
		delete(call.Request, "ProjectionExpression")
	case "PutItem", "DeleteItem":
		call.Request["ReturnValues"] = "ALL_OLD"
	case "UpdateItem":
		call.Request["ReturnValues"] = "ALL_NEW"
	}
}

// readUnits is one for each 4 KB begun, even of nothing, and half that for a read that may lag.
func readUnits(call Call, bytes int) float64 {
	if call.Request["ConsistentRead"] == true {
		return blocks(bytes, 4096)
	}
	return blocks(bytes, 4096) / 2
}

// writeUnits is one for each KB begun of the larger of the old and the new item, even if the condition
// fails. Each index entry that is added or removed costs one more.
func writeUnits(call Call) float64 {
	before, _ := call.Reply["Attributes"].(map[string]any)
	after, _ := call.Request["Item"].(map[string]any)
	units := blocks(max(size(before), size(after)), 1024)
	if call.Status == http.StatusOK && !reflect.DeepEqual([]any{before["bk"], before["bs"]}, []any{after["bk"], after["bs"]}) {
		for _, item := range []map[string]any{before, after} {
			if item["bk"] != nil {
				units++
			}
		}
	}
	return units
}

func blocks(bytes, block int) float64 { return max(1, math.Ceil(float64(bytes)/float64(block))) }

func size(item any) (bytes int) {
	attributes, _ := item.(map[string]any)
	for name, value := range attributes {
		bytes += len(name) + valueSize(value)
	}
	return bytes
}

func valueSize(typed any) (bytes int) {
	for kind, value := range typed.(map[string]any) {
		switch kind {
		case "S":
			bytes = len(value.(string))
		case "B":
			bytes = len(must(base64.StdEncoding.DecodeString(value.(string))))
		case "N":
			bytes = 1 + (len(strings.Trim(value.(string), "0"))+1)/2
		case "BOOL":
			bytes = 1
		case "L":
			bytes = 3
			for _, element := range value.([]any) {
				bytes += 1 + valueSize(element)
			}
		default:
			panic("cannot size type " + kind)
		}
	}
	return bytes
}
